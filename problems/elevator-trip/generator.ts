import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n) => [n, chance.integers(n, -20, 200)],
  zigzag: (_chance, n) => [n, Array.from({ length: n }, (_, i) => (i % 2 === 0 ? 200 : -20))],
};
