import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n) => [chance.integers(n, 30, 100)],
  // Every wait lasts until the final day, so no look ahead ends early.
  cooling: (_, n) => [
    [...Array.from({ length: n - 1 }, (_, day) => 99 - Math.floor((day * 70) / n)), 100],
  ],
  // Half of the days wait in vain, and no two neighbours are equal.
  alternating: (chance, n) => [
    Array.from({ length: n }, (_, day) => (day % 2 === 0 ? 90 : chance.integer(30, 89))),
  ],
};
