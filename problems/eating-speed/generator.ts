import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  // With few hours to spare, the answer is far from both the average and the largest pile.
  random: (chance, n, h = chance.integer(n, 3 * n)) => [chance.integers(n, 1, 1e9), h],
  small: (chance, n) => [chance.integers(n, 1, 100), chance.integer(n, 10 * n)],
  full: (_, n, h) => [new Array<number>(n).fill(1e9), h],
};
