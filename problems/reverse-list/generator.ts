import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n) => [chance.integers(n, -5000, 5000)],
  repeats: (chance, n) => [chance.integers(n, -1, 1)],
};
