import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n, spread = n) => [chance.integers(n, -spread, spread)],
  zeros: (_, n) => [new Array<number>(n).fill(0)],
  // A loop that stops once a sum is positive must go nearly to the end of these.
  mostlyNegative: (chance, n) => [
    chance.shuffled([...chance.distinct(n - 10, -100_000, -1), ...chance.distinct(10, 1, 100_000)]),
  ],
};
