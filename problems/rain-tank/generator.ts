import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n, k = n >> 2, rain = 100, use = 100) => [
    [n, k],
    Array.from({ length: n }, () => [chance.integer(0, rain), chance.integer(1, use)]),
  ],
  drought: (_, n) => [[n, 0], Array.from({ length: n }, () => [0, 1_000_000_000])],
};
