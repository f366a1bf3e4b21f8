import type { Recipes } from '../../judge/contract/recipes';

const TALLEST = 10_000;

export const recipes: Recipes = {
  random: (chance, n, tallest = TALLEST) => [chance.integers(n, 0, tallest)],
  // The best tank is far from both ends, and new greatest heights keep coming.
  hill: (chance, n) => [
    Array.from({ length: n }, (_, index) => {
      const rise = Math.floor((Math.min(index, n - 1 - index) * 2 * TALLEST) / n);
      return Math.max(0, rise - chance.integer(0, 1));
    }),
  ],
  tallEnds: (chance, n) => [[TALLEST, ...chance.integers(n - 2, 0, 9), TALLEST]],
};
