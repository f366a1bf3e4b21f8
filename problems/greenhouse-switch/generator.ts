import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n) => {
    const bound = Math.min(n, 50);
    const low = chance.integer(-bound, bound);
    return [[low, chance.integer(low, bound)], chance.integer(-bound, bound)];
  },
};
