import type { Chance, Recipes } from '../../judge/contract/recipes';

function ascending(chance: Chance, n: number): number[] {
  return chance.distinct(n, -9_999, 9_999).sort((one, other) => one - other);
}

export const recipes: Recipes = {
  random(chance, n, place = chance.integer(0, n - 1)) {
    const nums = ascending(chance, n);
    return [nums, nums[place]];
  },
  missing(chance, n) {
    const nums = ascending(chance, n + 1);
    const [target] = nums.splice(chance.integer(0, n), 1);
    return [nums, target];
  },
};
