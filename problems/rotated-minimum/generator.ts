import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random(chance, n, moved = chance.integer(0, n - 1)) {
    const nums = chance.distinct(n, -5_000, 5_000).sort((one, other) => one - other);
    return [nums.concat(nums.splice(0, moved))];
  },
};
