// Pairs of numbers on stdin, to the end of the input.
import { c, edited, javascript } from '../code';
import { asLines, isTable, numbersOf, type Shape, sizeAt, times, within } from '../shape';

const START = { type: 'int', min: 1, max: 200_000 } as const;

const reference = javascript`
  const lengths = [0, 1];
  function lengthOf(start) {
    for (let next = lengths.length; next <= start; next++) {
      let steps = 0, x = next;
      for (; x >= next; steps++) x = x % 2 ? 3 * x + 1 : x / 2;
      lengths.push(steps + lengths[x]);
    }
    return lengths[start];
  }
  for (const line of require('fs').readFileSync(0, 'utf8').trim().split('\n')) {
    let [i, j] = line.split(' ').map(Number), longest = 0;
    const [low, high] = i < j ? [i, j] : [j, i];
    for (let x = low; x <= high; x++) longest = Math.max(longest, lengthOf(x));
    console.log(i, j, longest);
  }
`;

const direct = c`
  #include <stdio.h>
  int known[200001];
  int lengthOf(int start) {
      if (known[start]) return known[start];
      int length = 1;
      for (long long x = start; x > 1; length++) x = x % 2 ? 3 * x + 1 : x / 2;
      return known[start] = length;
  }
  int main(void) {
      for (int i, j; scanf("%d %d", &i, &j) == 2;) {
          int longest = 0;
          for (int x = i < j ? i : j; x <= i || x <= j; x++)
              if (lengthOf(x) > longest) longest = lengthOf(x);
          printf("%d %d %d\n", i, j, longest);
      }
  }
`;

export default {
  statement: `Halve an even number, or triple an odd one and add 1, until it is 1. For each line
    "i j", print i, j and the length of the longest such sequence that starts between them.`,
  call: { mode: 'stdin' },
  input: {
    cases: { min: 1, max: 20, toEnd: true },
    parameters: [
      { name: 'i', ...START },
      { name: 'j', ...START, sameLine: true },
    ],
  },
  programs: { reference },
  writtenTests: ['1 10\n25 40\n', '1 1\n', '30 3\n200000 1\n'],
  randomTest: (dice, scale) =>
    asLines(times(sizeAt(scale, 20), () => dice.ints(2, 1, sizeAt(scale, 200_000)))),
  isValid(input) {
    const rows = numbersOf(input);
    return rows.length <= 20 && isTable(rows, rows.length, 2) && within(1, 200_000, rows.flat());
  },
  outsider: direct,
  wrong: [
    {
      mistake: 'takes i for the smaller',
      failsOn: '2 1\n',
      code: edited(reference, 'i < j ? [i, j] : [j, i]', '[i, j]'),
    },
    {
      mistake: 'leaves out the larger end',
      failsOn: '1 3\n',
      code: edited(reference, 'x <= high', 'x < high'),
    },
    {
      mistake: 'a sequence overflows, from 159,487 on',
      failsOn: '159487 159487\n',
      code: edited(direct, 'long long x', 'unsigned x'),
    },
  ],
} satisfies Shape;
