// The search through texts, with functions in place of a validator, a reference and a program.
import { describe, expect, test } from 'vitest';
import { Random } from '@/judge/counterexample/random';
import { searchText } from '@/judge/counterexample/text/search-text';
import { upTo } from '@/judge/counterexample/text/sheet';
import { areStrict } from '@/judge/counterexample/text/study';

class Invalid extends Error {}

function need(condition) {
  if (!condition) throw new Invalid();
}

/** `read` takes lines with `next` and `numbers`, and says whether the program fails. */
function problemOf(read) {
  function rule(text) {
    const lines = text.split('\n').slice(0, -1);
    const next = () => lines.shift() ?? need(false);
    function numbers(count, min, max) {
      const line = next();
      const words = line === '' ? [] : line.split(' ');
      need(words.length === count && words.every((word) => /^(?:0|-?[1-9]\d*)$/.test(word)));
      need(words.every((word) => Number(word) >= min && Number(word) <= max));
      return words.map(Number);
    }
    try {
      const fails = read({ next, numbers, hasMore: () => lines.length > 0 });
      return lines.length > 0 ? 'invalid' : fails ? 'fails' : 'passes';
    } catch (error) {
      if (error instanceof Invalid) return 'invalid';
      throw error;
    }
  }
  const isValid = async (text) => rule(text) !== 'invalid';
  const fails = async (text) => rule(text) === 'fails';
  return { isAdmitted: isValid, isValid, fails, timeUsed: () => 0, lookingShare: 0.7 };
}

async function find(read, samples, failedTest) {
  const problem = problemOf(read);
  const found = await searchText({ ...problem, samples, failedTest });
  if (found) expect(await problem.fails(found.text)).toBe(true);
  return found?.text;
}

/** The degree of each node. */
function readTree({ numbers }) {
  const [n] = numbers(1, 2, 100_000);
  const [degrees, roots] = [upTo(n + 1).fill(0), upTo(n + 1)];
  const rootOf = (node) => (roots[node] === node ? node : (roots[node] = rootOf(roots[node])));
  for (let edge = 1; edge < n; edge++) {
    const [from, to] = numbers(2, 1, n);
    need(rootOf(from) !== rootOf(to));
    roots[rootOf(from)] = rootOf(to);
    degrees[from]++;
    degrees[to]++;
  }
  return degrees;
}

describe('from the samples alone', () => {
  test('two lists of one length', async () => {
    const read = ({ numbers }) => {
      const [n] = numbers(1, 1, 1000);
      const [prices, stocks] = [numbers(n, 1, 1e9), numbers(n, 0, 5)];
      return prices.some((price, index) => stocks[index] === 0 && price === prices[index + 1]);
    };
    expect(await find(read, ['3\n10 20 35\n4 2 5\n'])).toBe('2\n1 1\n0 0\n');
  });

  test('a sum that overflows, far beyond the samples', async () => {
    const read = ({ numbers }) =>
      numbers(numbers(1, 1, 99)[0], 1, 1e9).reduce((a, b) => a + b) > 2 ** 31;
    expect(await find(read, ['2\n3 4\n', '1\n7\n'])).toMatch(/^3\n/);
  });

  test('a list that must rise', async () => {
    const read = ({ numbers }) => {
      const list = numbers(numbers(1, 1, 99)[0], -50, 50);
      need(list.every((number, index) => index === 0 || number > list[index - 1]));
      return list.length >= 7 && list[0] < 0;
    };
    expect(await find(read, ['3\n2 5 9\n'])).toMatch(/^7\n-\d(?: -?\d){6}\n$/);
  });

  test('a tree', async () => {
    const text = await find((input) => readTree(input).includes(4), ['3\n1 2\n2 3\n']);
    expect(text).toMatch(/^5\n/);
  });

  test('a square grid of letters, whose two sizes cannot be told apart', async () => {
    const read = ({ numbers, next }) => {
      const [rows, columns] = numbers(2, 1, 50);
      const grid = upTo(rows).map(next);
      need(grid.every((row) => row.length === columns && /^[.#]+$/.test(row)));
      return rows === 1 && grid[0].includes('#.#');
    };
    expect(await find(read, ['2 2\n.#\n..\n'])).toBe('1 3\n#.#\n');
  });

  test('several cases, of which a later one goes wrong', async () => {
    const read = ({ numbers }) => {
      const lengths = upTo(numbers(1, 1, 20)[0]).map(
        () => numbers(numbers(1, 1, 9)[0], 1, 99).length,
      );
      return lengths.some((length, index) => length < lengths[index - 1]);
    };
    expect(await find(read, ['2\n2\n5 6\n3\n7 8 9\n'])).toBe('2\n2\n1 1\n1\n1\n');
  });

  test('commands up to the end', async () => {
    const read = ({ next, hasMore }) => {
      let [size, wasEmptied] = [0, false];
      while (hasMore()) {
        const line = next();
        need(/^(?:push \d|pop)$/.test(line));
        need((size += line === 'pop' ? -1 : 1) >= 0);
        wasEmptied ||= size === 0;
      }
      return wasEmptied && size > 0;
    };
    expect(await find(read, ['push 4\npush 7\npop\n'])).toBe('push 0\npop\npush 0\n');
  });

  test('nothing, where the program is right', async () => {
    expect(await find((input) => readTree(input).length === 0, ['3\n1 2\n2 3\n'])).toBeUndefined();
  });
});

describe('from a failed test', () => {
  const random = new Random(5);

  test('a rare value keeps only what it needs', async () => {
    const read = ({ numbers }) => {
      const [n, k] = numbers(2, 1, 100_000);
      need(k <= n);
      return numbers(n, 1, 1e9).includes(123_456_789);
    };
    const list = upTo(5000).map(() => random.between(1, 1e9));
    const failed = `5000 4000\n${list.with(3333, 123_456_789).join(' ')}\n`;
    expect(await find(read, ['3 2\n5 6 7\n'], failed)).toBe('1 1\n123456789\n');
  });

  test('a graph drops nodes with their edges, and is renumbered', async () => {
    const read = ({ numbers }) => {
      const [n, m] = numbers(2, 0, 10_000);
      const edges = upTo(m).map(() => numbers(3, 1, 1e9));
      need(edges.every(([from, to]) => from !== to && from <= n && to <= n));
      const [one, other] = [777_777, 888_888].map((rare) => edges.find((edge) => edge[2] === rare));
      return one !== undefined && one[1] === other?.[0];
    };
    const edges = upTo(500).map((node) => `${node + 1} ${node + 2} ${random.between(1, 9999)}`);
    const planted = edges.with(17, '400 250 777777').with(402, '250 33 888888');
    const text = await find(read, ['3 2\n1 2 50\n2 3 60\n'], `501 500\n${planted.join('\n')}\n`);
    expect(text).toMatch(/^[23] 2\n\d \d 777777\n\d \d 888888\n$/);
  });

  test('a tree stays one', async () => {
    const names = random.shuffled(upTo(601, 1));
    const edges = upTo(600, 1).map((node) => {
      const parent = node % 10 === 0 ? 0 : node - 1;
      return `${names[node]} ${names[parent]}\n`;
    });
    const read = (input) => readTree(input).some((degree) => degree >= 35);
    const text = await find(read, ['3\n1 2\n2 3\n'], `600\n${random.shuffled(edges).join('')}`);
    expect(text).toMatch(/^36\n/);
  });
});

test('a validator is trusted only if it checks the whole input', async () => {
  const isTrusted = (read) => areStrict('2\n4 5\n', problemOf(read).isAdmitted);
  expect(await isTrusted(({ numbers }) => numbers(numbers(1, 1, 9)[0], 1, 9))).toBe(true);
  expect(await isTrusted(({ numbers }) => numbers(numbers(1, 1, 9)[0], -Infinity, 9))).toBe(false);
  expect(await isTrusted(() => need(false))).toBe(false);
  const readsOnlyItsStart = async (text) => /^[1-9]\n[1-9] [1-9]\n/.test(text);
  expect(await areStrict('2\n4 5\n', readsOnlyItsStart)).toBe(false);
});
