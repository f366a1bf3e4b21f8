import type { Chance, Recipes } from '../../judge/contract/recipes';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

function dictionary(chance: Chance, count: number, longest: number, alphabet: string): string[] {
  const words = new Set<string>();
  while (words.size < count) words.add(chance.word(chance.integer(2, longest), alphabet));
  return [...words];
}

export const recipes: Recipes = {
  random: (chance, n) => [chance.word(Math.min(n, 300), 'ab'), dictionary(chance, 9, 4, 'ab')],
  // A text of exactly `n` letters. Its last word is cut short, and the dictionary has that too.
  planted(chance, n, count, longest, letters) {
    const words = dictionary(chance, count - 1, longest, LETTERS.slice(0, letters));
    let [text, last] = ['', ''];
    while (text.length < n) {
      last = chance.choose(words).slice(0, n - text.length);
      text += last;
    }
    return [text, chance.shuffled(new Set([...words, last]))];
  },
  // Either half splits in countless ways. Every letter is in some word, but the middle fits none.
  blocked(chance, n) {
    const runs = Array.from({ length: 20 }, (_, at) => 'z'.repeat(at + 1));
    const half = 'z'.repeat(n / 2 - 1);
    return [`${half}yy${half}`, chance.shuffled([...runs, 'zyz'])];
  },
};
