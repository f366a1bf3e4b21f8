import type { Chance, Made, Recipes } from '../../judge/contract/recipes';

type Call = [method: string, text: string];

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const METHODS = ['insert', 'search', 'startsWith'];

function session(calls: Call[]): Made {
  return [
    ['Trie', ...calls.map(([method]) => method)],
    [[], ...calls.map(([, text]) => [text])],
  ];
}

/** Each string is an earlier one, whole or cut short, and at times with another ending. */
function related(chance: Chance, n: number, length: number, alphabet: string): Made {
  const calls: Call[] = [['insert', chance.word(length, alphabet)]];
  while (calls.length < n) {
    const [, earlier] = chance.choose(calls);
    const kept = earlier.slice(0, chance.choose([length, chance.integer(1, length)]));
    const added = chance.choose([0, chance.integer(0, length - kept.length)]);
    const text = chance.integer(0, 9) ? kept : chance.word(1, alphabet);
    calls.push([chance.choose(METHODS), text + chance.word(added, alphabet)]);
  }
  return session(calls);
}

export const recipes: Recipes = {
  random: (chance, n, length = 8) => related(chance, n, length, LETTERS),
  binary: (chance, n, length) => related(chance, n, length, 'az'),
  // Most questions match nothing, so a scan of the words cannot stop early.
  misses(chance, n) {
    const words = Array.from({ length: n / 2 }, () => chance.word(5, LETTERS));
    const questions = words.map((): Call => {
      const text = chance.integer(0, 19) ? chance.word(5, LETTERS) : chance.choose(words);
      return [chance.integer(0, 19) ? 'startsWith' : 'search', text];
    });
    return session([...words.map((word): Call => ['insert', word]), ...questions]);
  },
};
