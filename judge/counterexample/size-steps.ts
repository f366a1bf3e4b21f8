// Shrinking steps that make an input shorter along one axis.
import { type Axis, fit, type Space, type Tree } from './space';

type Indexes = number[];

/** Up to this length, every row of a square is also dropped with every column. */
const SMALL_SQUARE = 8;

function indexesWhere(length: number, keeps: (index: number) => boolean): Indexes {
  return Array.from({ length }, (_, index) => index).filter(keeps);
}

/** Groups of choices of what to keep. Those in one group keep as many, so they can be combined. */
function* choices(axis: Axis, length: number): Generator<Indexes[]> {
  const least = fit(axis, 0);
  if (length <= least) return;
  const half = length >> 1;
  if (half >= least && half > 0) {
    yield [(index: number) => index < half, (index: number) => index >= length - half].map(
      (keeps) => indexesWhere(length, keeps),
    );
    yield [0, 1].map((parity) => indexesWhere(half * 2, (index) => index % 2 === parity));
  }
  if (axis.powerOfTwo) {
    const quarters = [
      [0, 3],
      [1, 2],
      [0, 2],
      [1, 3],
    ];
    if (length >= 4)
      yield quarters.map((kept) =>
        indexesWhere(length, (index) => kept.includes(Math.floor((index * 4) / length))),
      );
    return;
  }
  for (let dropped = Math.min(length - least, Math.max(half, 1)); dropped > 0; dropped >>= 1) {
    const starts = indexesWhere(length - dropped + 1, (start) => start % dropped === 0);
    // A long axis has very many of these, so each is made when it is reached.
    const without = (start: number) =>
      indexesWhere(length, (index) => index < start || index >= start + dropped);
    if (length <= SMALL_SQUARE) yield starts.map(without);
    else for (const start of starts) yield [without(start)];
  }
}

/** `kept` has a choice for the axis's first level in each parameter, and one for a second. */
function keepOnAxis(
  { fields }: Space,
  trees: Tree[],
  axis: Axis,
  kept: [Indexes, Indexes],
): Tree[] {
  const cut = (tree: Tree, [own, ...inner]: Axis[], occurrence: number): Tree => {
    if (own !== axis && !inner.includes(axis)) return tree;
    const all = tree as Tree[];
    const items = own === axis ? kept[Math.min(occurrence, 1)].map((index) => all[index]) : all;
    return inner.includes(axis)
      ? items.map((item) => cut(item, inner, occurrence + Number(own === axis)))
      : items;
  };
  return fields.map(({ axes, measures }, index) =>
    measures === axis ? kept[0].length : cut(trees[index], axes, 0),
  );
}

/** Undefined if the input has no array on this axis. */
function lengthOf({ fields }: Space, trees: Tree[], axis: Axis): number | undefined {
  const first = (tree: Tree | undefined, levels: number): Tree | undefined =>
    levels === 0 ? tree : (tree as Tree[]).map((item) => first(item, levels - 1)).find(Boolean);
  for (const [index, { axes, measures }] of fields.entries()) {
    if (measures === axis) return trees[index] as number;
    const array = axes.includes(axis) && first(trees[index], axes.indexOf(axis));
    if (Array.isArray(array)) return array.length;
  }
  return undefined;
}

function* sharedAxisSteps(space: Space, trees: Tree[], axis: Axis): Generator<Tree[]> {
  const isSquare = space.fields.some(({ axes }) => axes.indexOf(axis) !== axes.lastIndexOf(axis));
  for (const group of choices(axis, lengthOf(space, trees, axis) ?? 0)) {
    for (const rows of group) {
      for (const columns of isSquare ? group : [rows])
        yield keepOnAxis(space, trees, axis, [rows, columns]);
    }
  }
}

function* freeAxisSteps(tree: Tree, [axis, ...inner]: Axis[]): Generator<Tree> {
  const items = tree as Tree[];
  if (axis.isFree) {
    for (const group of choices(axis, items.length))
      for (const kept of group) yield kept.map((index) => items[index]);
  }
  if (!inner.some(({ isFree }) => isFree)) return;
  for (const [index, item] of items.entries()) {
    for (const shorter of freeAxisSteps(item, inner)) yield items.with(index, shorter);
  }
}

/** A half or a quadrant, every other row and column, and ever smaller runs of them dropped. */
export function* sizeSteps(space: Space, trees: Tree[]): Generator<Tree[]> {
  for (const axis of space.axes) if (!axis.isFree) yield* sharedAxisSteps(space, trees, axis);
  for (const [index, { axes }] of space.fields.entries()) {
    if (axes.length === 0) continue;
    for (const shorter of freeAxisSteps(trees[index], axes)) yield trees.with(index, shorter);
  }
}
