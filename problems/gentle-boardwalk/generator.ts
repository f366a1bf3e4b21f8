import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random(chance, n, highest = 100, budget = n * 10, fixed = n >> 4) {
    const kinds = Array<string>(n).fill('.');
    for (const at of chance.distinct(fixed, 0, n - 1)) kinds[at] = 'F';
    return [[n, budget], chance.integers(n, 0, highest), kinds.join('')];
  },
  // One high section, whose slopes must run far in both directions.
  peak(chance, n, budget, hasFixedEnds) {
    const heights = chance.integers(n, 0, 999);
    heights[Math.floor(n * 0.6)] = 1_000_000_000;
    const end = hasFixedEnds ? 'F' : '.';
    return [[n, budget], heights, end + '.'.repeat(n - 2) + end];
  },
};
