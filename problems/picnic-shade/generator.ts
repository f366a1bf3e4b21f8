import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, rows, columns = rows, grassPerTree = 4) => [
    [rows, columns],
    ...Array.from({ length: rows }, () => chance.word(columns, `T${'.'.repeat(grassPerTree)}`)),
  ],
};
