import type { Recipes } from '../../judge/contract/recipes';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

export const recipes: Recipes = {
  random: (chance, n, letters = 3) => [chance.word(n, LETTERS.slice(0, letters))],
  alternating: (_chance, n) => ['xy'.repeat(n).slice(0, n)],
};
