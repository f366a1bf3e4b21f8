import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n) => {
    const capacity = chance.integer(10, 1000);
    return [capacity, ...chance.integers(n, 1, capacity), 0];
  },
  between: (chance, n, least, most) => [1000, ...chance.integers(n, least, most), 0],
};
