import type { Chance, Recipes } from '../../judge/contract/recipes';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

function anagramsOf(chance: Chance, words: string[], count: number): string[] {
  return Array.from({ length: count }, () => chance.shuffled(chance.choose(words)).join(''));
}

export const recipes: Recipes = {
  random(chance, n) {
    const length = Math.ceil(n / 3);
    const words = Array.from({ length }, () => chance.word(chance.integer(0, 8), LETTERS));
    return [anagramsOf(chance, words, n)];
  },
  // Many different words agree in length, in their set of letters and in their sum.
  close: (chance, n) => [
    Array.from({ length: n }, () => chance.word(chance.integer(1, 30), 'abcd')),
  ],
  // A product of one prime for each letter wraps round to 0 on these.
  prefixed: (chance, n) => [
    Array.from({ length: n }, () => 'a'.repeat(70) + chance.word(2, 'bcxyz')),
  ],
  // Nearly every word starts a group, and no length tells two apart.
  longest(chance, n) {
    const words = Array.from({ length: n - 100 }, () => chance.word(100, LETTERS));
    return [chance.shuffled([...words, ...anagramsOf(chance, words, 100)])];
  },
};
