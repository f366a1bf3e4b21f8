import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n, least = 1, most = 100_000_000) => [
    n,
    ...Array.from({ length: n }, () => chance.integers(2, least, most)),
  ],
};
