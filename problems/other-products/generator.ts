import type { Chance, Recipes } from '../../judge/contract/recipes';

/** Ones of either sign, and few enough larger factors for every product to fit. */
function factors(chance: Chance, n: number, larger: number): number[] {
  const nums = Array.from({ length: n }, () => chance.choose([1, -1]));
  for (const place of chance.distinct(Math.min(n, larger), 0, n - 1))
    nums[place] *= chance.integer(2, 30);
  return nums;
}

export const recipes: Recipes = {
  random: (chance, n, larger = 6) => [factors(chance, n, larger)],
  // The zero comes last, so a loop that stops at a zero saves nothing.
  lastZero: (chance, n) => [[...factors(chance, n - 1, 6), 0]],
};
