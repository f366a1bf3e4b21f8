import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random(chance, n, m = Math.max(n, 2), d = 2) {
    return [[n, m, d], Array.from({ length: n }, () => chance.integers(m, 0, 99))];
  },
};
