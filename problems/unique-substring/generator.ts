import type { Recipes } from '../../judge/contract/recipes';

const PRINTABLE = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index)).join(
  '',
);

export const recipes: Recipes = {
  random: (chance, n) => [chance.word(n, PRINTABLE)],
  letters: (chance, n) => [chance.word(n, 'abcdefgh')],
  everyCharacter: (chance) => [chance.shuffled(PRINTABLE).join('')],
  // Every start reads far before a repeat, and the one missing character comes last.
  cycle(chance, n) {
    const [last, ...others] = chance.shuffled(PRINTABLE);
    return [''.padEnd(n - 1, others.join('')) + last];
  },
};
