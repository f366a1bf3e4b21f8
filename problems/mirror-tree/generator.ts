import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n) => [chance.tree(chance.integers(n, -100, 100))],
  balanced: (chance, n) => [chance.tree(chance.integers(n, -100, 100), 'balanced')],
  zigzag: (chance, n) => [chance.tree(chance.integers(n, -100, 100), 'zigzag')],
};
