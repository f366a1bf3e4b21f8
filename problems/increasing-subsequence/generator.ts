import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n, spread = 10_000) => [chance.integers(n, -spread, spread)],
  ascending: (chance, n) => [chance.distinct(n, -10_000, 10_000).sort((one, other) => one - other)],
  // A rising trend with noise has a vast number of nearly best subsequences.
  trend: (chance, n) => [Array.from({ length: n }, (_, at) => 3 * at + chance.integer(-30, 30))],
};
