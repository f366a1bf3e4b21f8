import type { Recipes } from '../../judge/contract/recipes';

const TALLEST = 100_000;

export const recipes: Recipes = {
  random: (chance, n, tallest = 20_000) => [chance.integers(n, 0, tallest)],
  basin: (_, n) => [[TALLEST, ...new Array<number>(n - 2).fill(0), TALLEST]],
  // Tall, against counting level by level, and falling, against looking ahead for a taller wall.
  slope: (chance, n) => [
    Array.from({ length: n }, (_, index) => {
      const top = TALLEST - Math.floor((index * TALLEST) / n);
      return index % 5 === 1 ? Math.max(0, top - chance.integer(2, 999)) : top;
    }),
  ],
};
