import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n, m = n, seconds = n, emptiness = 10) => [
    [n, m, seconds],
    ...Array.from({ length: n }, () => chance.word(m, `URDL#${'.'.repeat(emptiness)}`)),
  ],
};
