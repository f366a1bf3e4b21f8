import type { SizeRange } from '../spec';
import type { Value } from '../value';

/**
 * A value that may break any constraint, and may have gaps. It has its structure's types, except that
 * a string may be an array of its characters.
 */
export type Draft = Value | undefined | Draft[];

/** Decides what a draft leaves open. */
export interface Filler {
  /** Need not be in the range. */
  size(range: SizeRange): number;
  /** An index below the count. 0 is the plainest. */
  pick(count: number): number;
}

/** Makes a draft valid. Undefined if it cannot. */
export type Fit<Result = Value> = (draft: Draft, filler: Filler) => Result | undefined;

export const PLAINEST: Filler = { size: ({ min }) => min, pick: () => 0 };

/** Takes its decisions from the digits of a number, so that counting up goes through all values. */
export function nthFiller(index: number): Filler {
  let rest = index;
  const pick = (count: number): number => {
    const digit = rest % count;
    rest = Math.floor(rest / count);
    return digit;
  };
  return { pick, size: ({ min, max }) => min + pick(Math.min(max - min + 1, 64)) };
}

/** How often to try for something new, before an array of this length is taken to be full. */
export function triesFor(length: number): number {
  return 200 + 20 * length;
}

/** Adds it, and says whether it was not there yet. */
export function isNewIn<Item>(seen: Set<Item>, item: Item): boolean {
  const before = seen.size;
  return seen.add(item).size > before;
}
