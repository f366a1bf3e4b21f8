import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n, longest = 10_000) => [
    n,
    Array.from({ length: n }, () => chance.integers(3, 0, longest)),
  ],
};
