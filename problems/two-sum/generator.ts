import type { Chance, Made, Recipes } from '../../judge/contract/recipes';

/** Multiples of 4, and at the given places two values that are 1 more: only those reach the target. */
function planted(chance: Chance, n: number, spread: number, places: number[]): Made {
  const nums = chance.integers(n, -spread, spread).map((value) => value * 4);
  for (const place of places) nums[place] = chance.integer(-1000, 1000) * 4 + 1;
  return [nums, nums[places[0]] + nums[places[1]]];
}

export const recipes: Recipes = {
  random: (chance, n) => planted(chance, n, 250_000_000, chance.distinct(2, 0, n - 1)),
  repeats: (chance, n) => planted(chance, n, 5, chance.distinct(2, 0, n - 1)),
  ends: (chance, n) => planted(chance, n, 250_000_000, [0, n - 1]),
  // Late from either end, for a search of every pair.
  middle: (chance, n) => planted(chance, n, 250_000, [n / 2, n / 2 + 1]),
};
