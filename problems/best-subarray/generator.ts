import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n, low = -10_000, high = 10_000) => [chance.integers(n, low, high)],
};
