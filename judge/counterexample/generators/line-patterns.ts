// Ways to fill one array, string or tree as a whole.
import type { CellShape } from '../../contract/shapes';
import { compareValues } from '../../contract/value';
import type { Cell } from '../domain';
import { listOf } from '../lists';
import type { Canvas } from './grid-patterns';

type Pattern = (canvas: Canvas, length: number) => Cell[];

const BRACKETS = ['()', '[]', '{}', '<>'];

export function bracketsAmong(cells: Cell[]): Cell[][] {
  return BRACKETS.map((pair) => [...pair]).filter((pair) =>
    pair.every((each) => cells.includes(each)),
  );
}

/** Ascending, and distinct if the domain has room. */
const rising: Pattern = ({ domain, random }, length) => {
  const distinct = new Set<Cell>();
  for (let tries = 0; tries < 3 * length && distinct.size < length; tries++)
    distinct.add(domain.any(random));
  const repeats = listOf(length - distinct.size, () => domain.any(random));
  return [...distinct, ...repeats].sort(compareValues);
};

const sorted: Pattern = (canvas, length) => {
  const cells = rising(canvas, length);
  return canvas.random.chance(0.6) ? cells : cells.reverse();
};

/** Two cells change places, or one takes its neighbour's value or another. */
function withFlaw({ domain, random }: Canvas, cells: Cell[]): Cell[] {
  if (cells.length === 0) return cells;
  const [one, other] = [random.below(cells.length), random.below(cells.length)];
  return random.pick([
    () => cells.with(one, cells[other]).with(other, cells[one]),
    () => cells.with(one, cells[Math.max(0, one - 1)]),
    () => cells.with(one, domain.any(random)),
  ])();
}

/** Code must say yes to a flawless one, and no to one that is nearly so. */
function sometimesFlawed(pattern: Pattern): Pattern {
  return (canvas, length) => {
    const cells = pattern(canvas, length);
    return canvas.random.chance(0.3) ? withFlaw(canvas, cells) : cells;
  };
}

/** Where there are no brackets, each value closes itself. */
const balanced: Pattern = ({ domain, palette, random }, length) => {
  const brackets = bracketsAmong(domain.listed ?? []);
  const pairs = brackets.length > 0 ? brackets : palette.map((cell) => [cell, cell]);
  const closers: Cell[] = [];
  const openChance = random.pick([0.3, 0.5, 0.9]);
  return listOf(length, (index) => {
    const hasRoom = closers.length + 2 <= length - index;
    if (closers.length > 0 && !(hasRoom && random.chance(openChance))) return closers.pop() as Cell;
    const [opener, closer] = random.pick(pairs);
    closers.push(closer);
    return opener;
  });
};

export const LINE_PATTERNS = {
  sorted,
  nearlySorted: (canvas, length) => withFlaw(canvas, rising(canvas, length)),
  rotated(canvas, length) {
    const [cells, start] = [rising(canvas, length), canvas.random.below(length)];
    return [...cells.slice(start), ...cells.slice(0, start)];
  },
  /** Or a valley. */
  mountain(canvas, length) {
    const [up, down]: Cell[][] = [[], []];
    for (const cell of sorted(canvas, length)) (canvas.random.chance(0.5) ? up : down).push(cell);
    return [...up, ...down.reverse()];
  },
  shuffled: ({ domain, random }, length) =>
    random.shuffled(listOf(length, (index) => domain.nth(index))),
  palindrome: sometimesFlawed(({ domain, random }, length) => {
    const half = listOf((length + 1) >> 1, () => domain.any(random));
    return listOf(length, (index) => half[Math.min(index, length - 1 - index)]);
  }),
  balanced: sometimesFlawed(balanced),
} satisfies Partial<Record<CellShape, Pattern>>;
