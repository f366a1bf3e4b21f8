import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n, m = n) => [[n, m], chance.integers(m, 1, n)],
  complete: (chance, n) => [[n, n], chance.distinct(n, 1, n)],
};
