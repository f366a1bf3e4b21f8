import type { Recipes } from '../../judge/contract/recipes';

const CAPITALS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const LETTERS = CAPITALS + CAPITALS.toLowerCase();

export const recipes: Recipes = {
  random: (chance, n) => {
    const text = chance.word(n, LETTERS + ' '.repeat(15));
    return [chance.integers(2, 1, 100), text.replace(/^ | $/g, () => chance.choose(LETTERS))];
  },
  capitals: (chance, n) => [[100, 1], chance.word(n, CAPITALS)],
  gap: (_chance, n) => [[7, 100], `A${' '.repeat(n - 2)}z`],
};
