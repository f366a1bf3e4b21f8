import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n) => [chance.distinct(Math.min(n, 6), -10, 10)],
};
