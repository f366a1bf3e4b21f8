import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n, amount = chance.integer(0, Math.min(10_000, 20 * n))) => [
    chance.distinct(Math.min(n, 12), 2, 40 * n),
    amount,
  ],
  // Even coins never pay an odd amount, so a search has no best answer to prune by.
  even: (chance, n) => [chance.distinct(n, 10, 150).map((half) => 2 * half), 9999],
  // The one odd coin is needed, and a search from the largest coin comes to it last.
  oneOdd: (chance, n) => [[...chance.distinct(n - 1, 100, 200).map((half) => 2 * half), 3], 9999],
};
