import type { Chance, Recipes } from '../../judge/contract/recipes';

function ascending(chance: Chance, n: number): number[] {
  return chance.integers(n, -10_000, 10_000).sort((one, other) => one - other);
}

export const recipes: Recipes = {
  random: (chance, n, k = chance.integer(1, n)) => [chance.integers(n, -10_000, 10_000), k],
  repeats: (chance, n, k) => [chance.integers(n, -2, 2), k],
  ascending: (chance, n, k) => [ascending(chance, n), k],
  descending: (chance, n, k) => [ascending(chance, n).reverse(), k],
};
