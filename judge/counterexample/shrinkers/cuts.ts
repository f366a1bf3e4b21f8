// Ways to choose what is kept of a row of things.
import { fitSize } from '../../contract/input/span';
import type { SizeRange } from '../../contract/spec';
import { listOf } from '../lists';

/** Ascending. */
export type Kept = number[];

/** Gives groups of choices. Those in one group keep as many, so a square can take one for each side. */
export type Cuts = (range: SizeRange, length: number) => Iterable<Kept[]>;

/** Up to this length, every row of a square is also dropped with every column. */
const SMALL_SQUARE = 8;
const MOST_WITH_EVERY_RUN = 24;

function indexesWhere(length: number, keeps: (index: number) => boolean): Kept {
  return listOf(length, (index) => index).filter(keeps);
}

export function without(length: number, start: number, count = 1): Kept {
  return listOf(length - count, (index) => (index < start ? index : index + count));
}

/** A half, every other one, and ever shorter runs dropped, down to single ones. */
export const halving: Cuts = function* (range, length) {
  const least = fitSize(range, 0);
  if (length <= least) return;
  const half = length >> 1;
  if (half >= least && half > 0) {
    yield [half, 0].map((start) => without(length, start, length - half));
    yield [0, 1].map((parity) => listOf(half, (index) => 2 * index + parity));
  }
  if (range.powerOfTwo) {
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
    const starts = listOf(Math.floor(length / dropped), (index) => index * dropped);
    // A long row has very many of these, so each is made when it is reached.
    if (length <= SMALL_SQUARE) yield starts.map((start) => without(length, start, dropped));
    else for (const start of starts) yield [without(length, start, dropped)];
  }
};

export const singles: Cuts = function* (range, length) {
  if (range.powerOfTwo || length <= range.min) return;
  for (let start = 0; start < length; start++) yield [without(length, start)];
};

/** Wherever they start, which those of `halving` do not. */
export const runs: Cuts = function* (range, length) {
  if (range.powerOfTwo || length > MOST_WITH_EVERY_RUN) return;
  for (let count = length - range.min; count > 2; count--)
    for (let start = 0; start + count <= length; start++) yield [without(length, start, count)];
};
