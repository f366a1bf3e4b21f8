import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n) => [[chance.integer(1, n), chance.integer(2, 20)]],
};
