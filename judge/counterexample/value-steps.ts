// Shrinking steps that keep an input's shape and make its values simpler.
import type { Cell } from './domain';
import type { Field, Space, Tree } from './space';

/** For each level, the first index and the one after the last. */
type Region = [number, number][];

/** With more distinct values than this, replacing each of them everywhere is too long a way. */
const FEW_VALUES = 32;

function mapRegion(tree: Tree, [range, ...inner]: Region, change: (cell: Cell) => Cell): Tree {
  if (!Array.isArray(tree)) return change(tree);
  const isLast = inner.length === 0;
  return tree.map((item, index) => {
    if (index < range[0] || index >= range[1]) return item;
    return isLast ? change(item as Cell) : mapRegion(item, inner, change);
  });
}

function someIn(tree: Tree, [range, ...inner]: Region, holds: (cell: Cell) => boolean): boolean {
  if (!Array.isArray(tree)) return holds(tree);
  const test =
    inner.length === 0
      ? (item: Tree) => holds(item as Cell)
      : (item: Tree) => someIn(item, inner, holds);
  return tree.slice(...range).some(test);
}

function wholeOf(tree: Tree, levels: number): Region {
  const region: Region = [];
  for (let arrays = [tree as Tree[]]; region.length < levels;) {
    region.push([0, arrays.reduce((longest, { length }) => Math.max(longest, length), 0)]);
    if (region.length < levels) arrays = arrays.flat() as Tree[][];
  }
  return region;
}

/** Halves, quadrants or octants. */
function split([range, ...inner]: Region): Region[] {
  if (!range) return [[]];
  const [from, to] = range;
  const middle = (from + to) >> 1;
  const halves: Region =
    to - from > 1
      ? [
          [from, middle],
          [middle, to],
        ]
      : [range];
  return halves.flatMap((half) => split(inner).map((rest) => [half, ...rest]));
}

function* renamings(tree: Tree, whole: Region, { domain }: Field): Generator<Tree> {
  const { simplest } = domain;
  const counts = new Map<Cell, number>();
  if (
    someIn(tree, whole, (cell) => counts.set(cell, (counts.get(cell) ?? 0) + 1).size > FEW_VALUES)
  )
    return;
  for (const [value, count] of counts) {
    // Many faults care only which cells are equal, and then the commonest can be the plain one.
    if (count > (counts.get(simplest) ?? Infinity)) {
      yield mapRegion(tree, whole, (cell) =>
        cell === value ? simplest : cell === simplest ? value : cell,
      );
    }
    for (const simpler of domain.simplerThan(value).slice(0, 4)) {
      yield mapRegion(tree, whole, (cell) => (cell === value ? simpler : cell));
    }
  }
}

function* fieldSteps(tree: Tree, field: Field, maxSplits: number): Generator<Tree> {
  const { domain } = field;
  const whole = wholeOf(tree, field.axes.length);
  let regions = [whole];
  for (let splits = 0; splits <= maxSplits && regions.length > 0; splits++) {
    const smaller: Region[] = [];
    for (const region of regions) {
      let other = domain.simplest;
      if (!someIn(tree, region, (cell) => (other = cell) !== domain.simplest)) continue;
      const isOneCell = region.every(([from, to]) => to - from === 1);
      const replacements = isOneCell ? domain.simplerThan(other) : [domain.simplest];
      for (const replacement of replacements) yield mapRegion(tree, region, () => replacement);
      if (!isOneCell) smaller.push(...split(region));
    }
    if (splits === 0) yield* renamings(tree, whole, field);
    regions = smaller;
  }
}

/** A value replaced everywhere, and ever smaller regions made plain, down to single cells. */
export function* valueSteps(
  { fields }: Space,
  trees: Tree[],
  maxSplits = Infinity,
): Generator<Tree[]> {
  for (const [index, field] of fields.entries()) {
    if (field.measures) continue;
    for (const simpler of fieldSteps(trees[index], field, maxSplits))
      yield trees.with(index, simpler);
  }
}
