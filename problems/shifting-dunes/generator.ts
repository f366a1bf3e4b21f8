import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n, m = n, days = n, highest = 99) => [
    [n, m],
    Array.from({ length: n }, () => chance.integers(m, 0, highest)),
    chance.word(days, 'URDL'),
  ],
};
