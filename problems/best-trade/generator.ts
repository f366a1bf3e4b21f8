import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n) => [chance.integers(n, 0, 10_000)],
  // New lowest prices keep coming, and no profit is large enough to end a search early.
  falling: (chance, n) => [
    Array.from(
      { length: n },
      (_, day) => 9_900 - Math.floor((day * 9_900) / n) + chance.integer(0, 100),
    ),
  ],
  rising: (_, n) => [Array.from({ length: n }, (_, day) => 1 + Math.floor((day * 9_999) / n))],
};
