import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n) => [chance.tree(chance.integers(n, -1000, 1000))],
  balanced: (chance, n) => [chance.tree(chance.integers(n, -1000, 1000), 'balanced')],
  zigzag: (chance, n) => [chance.tree(chance.integers(n, -1000, 1000), 'zigzag')],
};
