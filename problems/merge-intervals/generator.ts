import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random(chance, n, longest = 3, reach = Math.min(10_000, 3 * n)) {
    const starts = chance.integers(n, 0, reach);
    return [starts.map((start) => [start, Math.min(10_000, start + chance.integer(0, longest))])];
  },
  points: (chance, n) => [chance.distinct(n, 0, 10_000).map((point) => [point, point])],
  // Lone points, and then a shuffled chain: a search from the front passes them all for each merge.
  lateChain(chance, n) {
    const points = chance.distinct(n / 2, 0, n / 2 - 1).map((point) => [point, point]);
    const links = chance.distinct(n / 2, n / 2, n - 1).map((start) => [start, start + 1]);
    return [[...points, ...links]];
  },
};
