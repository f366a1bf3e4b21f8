import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, count, n = chance.integer(1, count)) => [chance.integers(count, 0, 100), n],
  repeats: (chance, count, n) => [chance.integers(count, 0, 2), n],
};
