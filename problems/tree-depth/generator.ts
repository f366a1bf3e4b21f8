import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n) => [chance.tree(chance.integers(n, -100, 100))],
  balanced: (chance, n) => [chance.tree(chance.integers(n, -100, 100), 'balanced')],
  left: (chance, n) => [chance.tree(chance.integers(n, -100, 100), 'left')],
  zigzag: (chance, n) => [chance.tree(chance.integers(n, -100, 100), 'zigzag')],
};
