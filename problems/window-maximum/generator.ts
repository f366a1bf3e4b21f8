import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n, k = chance.integer(1, n)) => [chance.integers(n, -10_000, 10_000), k],
  repeats: (chance, n, k) => [chance.integers(n, -3, 3), k],
  rising: (_, n, k) => [Array.from({ length: n }, (_, index) => index - n / 2), k],
  // The maximum leaves at every third step, against scanning again only when it does.
  falling(chance, n) {
    const k = n / 2;
    const nums = chance.integers(n, 0, 9);
    for (let index = 0; index < k; index += 3)
      nums[index] = 10_000 - Math.floor((index * 9_990) / k);
    return [nums, k];
  },
};
