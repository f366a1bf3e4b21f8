import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n) => {
    const [width, depth] = chance.integers(2, 1, Math.min(n, 1000));
    return [[width, depth], chance.integer(1, width)];
  },
};
