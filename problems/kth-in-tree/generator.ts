import type { Chance, Lean, Made, Recipes } from '../../judge/contract/recipes';

function searchTree(chance: Chance, n: number, k: number, lean: Lean): Made {
  const values = chance.distinct(n, 0, 10_000).sort((one, other) => one - other);
  return [chance.tree(values, lean), k];
}

export const recipes: Recipes = {
  random: (chance, n, k = chance.integer(1, n)) => searchTree(chance, n, k, 'random'),
  balanced: (chance, n, k) => searchTree(chance, n, k, 'balanced'),
  left: (chance, n, k) => searchTree(chance, n, k, 'left'),
  zigzag: (chance, n, k) => searchTree(chance, n, k, 'zigzag'),
};
