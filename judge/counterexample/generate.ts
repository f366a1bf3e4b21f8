import type { Shape } from '../contract/shapes';
import { type Candidate, candidateOf } from './candidate';
import { PATTERN_NAMES, PATTERNS, pickPalette } from './patterns';
import type { Random } from './random';
import {
  type Axis,
  cellsOf,
  type Dimensions,
  type Field,
  fit,
  type Space,
  type Tree,
} from './space';

/** Enough for a 1024×1024 grid. */
export const MAX_CELLS = 1_100_000;

function generateField(
  { axes, domain, measures }: Field,
  dimensions: Dimensions,
  pattern: Shape,
  random: Random,
): Tree {
  if (measures) return dimensions[measures.name];
  const palette = pickPalette(domain, random);
  if (axes.length === 0) return random.pick(palette);

  const sizes = axes.map(({ name }) => dimensions[name]);
  const columns = sizes[sizes.length - 1];
  const rows = sizes.slice(0, -1).reduce((product, size) => product * size, 1);
  const paint = PATTERNS[pattern]({ rows, columns, domain, palette, random });
  const isRagged = random.chance(0.5);
  let row = 0;
  const grow = (level: number): Tree => {
    const varies = level > 0 && isRagged && axes[level].isFree;
    const length = varies ? fit(axes[level], random.between(0, sizes[level])) : sizes[level];
    const items: Tree[] = [];
    const isRow = level === axes.length - 1;
    for (let index = 0; index < length; index++)
      items.push(isRow ? paint(row, index) : grow(level + 1));
    if (isRow) row++;
    return items;
  };
  return grow(0);
}

export function generate(
  space: Space,
  dimensions: Dimensions,
  random: Random,
  pattern = random.chance(0.3) ? 'few' : random.pick(PATTERN_NAMES),
): Candidate {
  return candidateOf(
    space.fields.map((field) => generateField(field, dimensions, pattern, random)),
  );
}

/** Allowed sizes near the wanted ones. The longest axis gives way until the cells are few enough. */
export function chooseDimensions(
  space: Space,
  wanted: (axis: Axis, index: number) => number,
  maxCells = MAX_CELLS,
): Dimensions {
  const dimensions = Object.fromEntries(
    space.axes.map((axis, index) => [axis.name, fit(axis, wanted(axis, index))]),
  );
  while (cellsOf(space, dimensions) > maxCells) {
    const shortenable = space.axes.filter((axis) => fit(axis, 0) < dimensions[axis.name]);
    const [longest] = shortenable.sort(
      (first, second) => dimensions[second.name] - dimensions[first.name],
    );
    if (!longest) break;
    dimensions[longest.name] = fit(longest, dimensions[longest.name] / 2);
  }
  return dimensions;
}

/** Each axis up to `side` beyond its least size, so tall and wide shapes come up as well as square ones. */
export function generateUpTo(space: Space, side: number, random: Random): Candidate {
  const wanted = ({ min, powerOfTwo }: Axis) =>
    powerOfTwo
      ? Math.max(min, 1) * 2 ** random.between(0, Math.ceil(Math.log2(side + 1)))
      : min + random.between(0, side);
  return generate(space, chooseDimensions(space, wanted, 5000), random);
}

/** A near relative of an input: one cell is changed, often to a value that the input has elsewhere. */
export function mutate({ fields }: Space, { trees }: Candidate, random: Random): Candidate {
  const changeable = fields.flatMap((field, index) => (field.measures ? [] : [index]));
  const chosen = random.pick(changeable);
  const someCellOf = (tree: Tree): Tree | undefined =>
    Array.isArray(tree) ? someCellOf(random.pick(tree)) : tree;
  const change = (tree: Tree): Tree => {
    if (Array.isArray(tree)) {
      const index = random.below(tree.length);
      return tree.length === 0 ? tree : tree.with(index, change(tree[index]));
    }
    const { domain } = fields[chosen];
    return random.pick([
      someCellOf(trees[chosen]) ?? tree,
      someCellOf(trees[chosen]) ?? tree,
      random.pick(domain.notable),
      domain.any(random),
    ]);
  };
  return candidateOf(trees.with(chosen, change(trees[chosen])));
}
