// Rows that state their own length. A single such row has to be declared as a table of one.
import { edited, javascript, python } from '../code';
import { areDistinct, asLines, numbersOf, type Shape, sizeAt, times, within } from '../shape';

const COUNT = { type: 'int', min: 1, max: 50 } as const;
const PEOPLE = {
  type: 'int[][]',
  min: 1,
  max: 'n',
  rowLengths: true,
  each: { distinct: true },
} as const;

const spreading = python`
  import sys
  _, knowing, *parties = [set(line.split()[1:]) for line in sys.stdin]
  for _ in parties:
      for party in parties:
          if party & knowing:
              knowing |= party
  print(sum(not party & knowing for party in parties))
`;

export default {
  statement: `Some of n people know the truth, and it must be told at any party with a guest who
    knows it or hears it at any other. Count the parties at which a tall tale is safe.`,
  call: { mode: 'stdin' },
  input: {
    parameters: [
      { name: 'n', ...COUNT },
      { name: 'm', ...COUNT, sameLine: true },
      { name: 'knowing', size: [1, { min: 0, max: 50 }], ...PEOPLE },
      { name: 'parties', size: ['m', { min: 1, max: 50 }], ...PEOPLE },
    ],
  },
  programs: {
    reference: javascript`
      const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
      const [, knowing, ...parties] = lines.map((line) => line.split(' ').slice(1).map(Number));
      const parent = [];
      const find = (v) => (parent[v] === undefined ? v : find(parent[v]));
      for (const [host, ...guests] of [[0, ...knowing], ...parties])
        for (const guest of guests) if (find(guest) !== find(host)) parent[find(guest)] = find(host);
      console.log(parties.filter(([host]) => find(host) !== find(0)).length);
    `,
  },
  writtenTests: ['4 3\n1 1\n2 1 2\n1 3\n2 3 4\n', '1 1\n0\n1 1\n', '3 2\n3 3 1 2\n1 2\n3 1 2 3\n'],
  randomTest(dice, scale) {
    const n = sizeAt(scale, 50);
    const everyone = times(n, (index) => index + 1);
    const groups = times(n + 1, () => dice.shuffled(everyone).slice(0, dice.int(1, 3)));
    return asLines([[n, n], ...groups.map((group) => [group.length, ...group])]);
  },
  isValid(input) {
    const [[n, m], ...groups] = numbersOf(input);
    const isGroup = ([count, ...people]: number[], index: number) =>
      count === people.length &&
      (count > 0 || index === 0) &&
      within(1, n, people) &&
      areDistinct(people);
    return within(1, 50, [n, m]) && groups.length === m + 1 && groups.every(isGroup);
  },
  outsider: spreading,
  wrong: [
    {
      mistake: 'the truth does not spread',
      failsOn: '2 2\n1 1\n2 1 2\n1 2\n',
      code: edited(spreading, 'knowing |= party', 'pass'),
    },
    {
      mistake: 'two passes are enough',
      failsOn: '4 4\n1 1\n1 4\n2 3 4\n2 2 3\n2 1 2\n',
      code: edited(spreading, 'for _ in parties', 'for _ in range(2)'),
    },
    {
      mistake: 'fifty people in 32 bits',
      failsOn: '33 1\n1 1\n1 33\n',
      code: javascript`
        const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
        const maskOf = (line) => line.split(' ').slice(1).reduce((mask, v) => mask | (1 << v), 0);
        let [, knowing, ...parties] = lines.map(maskOf);
        for (const _ of parties) for (const party of parties) if (party & knowing) knowing |= party;
        console.log(parties.filter((party) => !(party & knowing)).length);
      `,
    },
  ],
} satisfies Shape;
