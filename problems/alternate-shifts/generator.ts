import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n) => [
    [n, n],
    chance.integers(n, 0, 1_000_000_000),
    Array.from({ length: n }, () => chance.integers(2, 1, n).sort((a, b) => a - b)),
  ],
  // Every plan covers nearly all the days.
  long: (chance, n, q) => [
    [n, q],
    chance.integers(n, 0, 99),
    Array.from({ length: q }, () => [chance.integer(1, 999), n - chance.integer(0, 999)]),
  ],
};
