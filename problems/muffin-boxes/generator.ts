import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n) => [[chance.integer(0, n), chance.integer(1, Math.ceil(Math.sqrt(n)))]],
};
