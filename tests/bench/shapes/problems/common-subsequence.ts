// Two strings on stdin, and many right answers, which a checker judges.
import { edited, javascript, python } from '../code';
import { asLines, type Shape, sizeAt, times, UPPER_CASE } from '../shape';

const WORD = { type: 'string', length: { min: 1, max: 500 }, alphabet: UPPER_CASE } as const;

const reference = javascript`
  const [a, b] = require('fs').readFileSync(0, 'utf8').split('\n');
  const best = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  for (let i = 1; i <= a.length; i++)
    for (let j = 1; j <= b.length; j++)
      best[i][j] = a[i - 1] === b[j - 1] ? best[i - 1][j - 1] + 1 : Math.max(best[i - 1][j], best[i][j - 1]);
  const letters = [];
  for (let i = a.length, j = b.length; i && j; ) {
    if (a[i - 1] === b[j - 1]) letters.unshift(a[--i]), j--;
    else if (best[i - 1][j] > best[i][j - 1]) i--;
    else j--;
  }
  console.log(best[a.length][b.length] + '\n' + letters.join(''));
`;

export default {
  statement:
    'Print the length of a longest common subsequence of two words, and then any such one.',
  call: { mode: 'stdin' },
  input: {
    parameters: [
      { name: 'a', ...WORD },
      { name: 'b', ...WORD },
    ],
  },
  comparison: { rule: 'checker' },
  programs: {
    reference,
    checker: python`
      import sys
      words = open(sys.argv[1]).read().split()
      length = open(sys.argv[2]).read().split()[0]
      stated, *rest = sys.stdin.read().split() or ['']
      common = ''.join(rest)
      def is_in(word):
          letters = iter(word)
          return all(letter in letters for letter in common)
      sys.exit(42 if stated == length == str(len(common)) and all(map(is_in, words)) else 43)
    `,
  },
  writtenTests: ['LEVEL\nLOVELY\n', 'A\nB\n', 'AB\nBA\n'],
  randomTest(dice, scale) {
    const alphabet = dice.pick(['ACGT', UPPER_CASE]);
    return asLines(times(2, () => [dice.word(sizeAt(scale, dice.int(400, 500)), alphabet)]));
  },
  isValid: (input) => /^([A-Z]{1,500}\n){2}$/.test(input),
  outsider: python`
    a, b = input(), input()
    row = [''] * (len(b) + 1)
    for x in a:
        above, row = row, ['']
        for j, y in enumerate(b):
            row.append(above[j] + x if x == y else max(above[j + 1], row[j], key=len))
    print(len(row[-1]))
    print(row[-1])
  `,
  wrong: [
    {
      mistake: 'prints it backwards',
      failsOn: 'AB\nAB\n',
      code: edited(reference, 'unshift', 'push'),
    },
    {
      mistake: 'lengths in bytes',
      failsOn: `${'A'.repeat(256)}\n`.repeat(2),
      code: edited(reference, 'Uint16Array', 'Uint8Array'),
    },
    {
      mistake: 'reads the letters off the last row',
      failsOn: 'BCA\nABC\n',
      code: python`
        a, b = input(), input()
        row = [0] * (len(b) + 1)
        for x in a:
            above, row = row, [0]
            for j, y in enumerate(b):
                row.append(above[j] + 1 if x == y else max(above[j + 1], row[j]))
        print(row[-1])
        print(''.join(y for j, y in enumerate(b) if row[j + 1] > row[j]))
      `,
    },
  ],
} satisfies Shape;
