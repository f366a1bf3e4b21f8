import { inOrder, nodesOf } from '../../contract/binary-tree';
import { listOf } from '../lists';
import type { Random } from '../random';

/** For each node from left to right, its turn: the earliest in any stretch is above the rest of it. */
export type TreeForm = (count: number, random: Random) => number[];

export const TREE_FORMS = {
  path(count, random) {
    const direction = random.pick([1, -1]);
    return listOf(count, (index) => direction * index);
  },
  random: (count, random) => listOf(count, () => random.fraction()),
  complete: (count) =>
    inOrder(nodesOf(listOf(count, (index) => index))[0]).map(({ value }) => value),
  zigzag: (count) => listOf(count, (index) => Math.min(2 * index, 2 * (count - index) - 1)),
  /** Its own mirror image, if the count is odd. */
  palindrome(count, random) {
    const half = listOf(count >> 1, () => random.fraction());
    return [...half, -1, ...half.toReversed()].slice(0, count);
  },
} satisfies Record<string, TreeForm>;
