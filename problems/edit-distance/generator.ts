import type { Recipes } from '../../judge/contract/recipes';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

export const recipes: Recipes = {
  random(chance, n, m = n, letters = 26) {
    const alphabet = LETTERS.slice(0, letters);
    return [chance.word(n, alphabet), chance.word(m, alphabet)];
  },
  // The second word is the first with some letters moved elsewhere.
  similar(chance, n, moves) {
    const word = chance.word(n, LETTERS);
    const letters = [...word];
    for (let move = 0; move < moves; move++) {
      const taken = letters.splice(chance.integer(0, n - 1), 1);
      letters.splice(chance.integer(0, n - 1), 0, ...taken);
    }
    return [word, letters.join('')];
  },
  unrelated: (chance, n) => [
    chance.word(n, LETTERS.slice(0, 13)),
    chance.word(n, LETTERS.slice(13)),
  ],
};
