// Rows of a name and numbers. No key says that one column is distinct, so the reference asserts it.
import { edited, javascript, python } from '../code';
import {
  areDistinct,
  asLines,
  isTable,
  LOWER_CASE,
  type Shape,
  sizeAt,
  times,
  UPPER_CASE,
  within,
  wordsOf,
} from '../shape';

const LETTERS = UPPER_CASE + LOWER_CASE;
const SCORE = { type: 'int', min: 0, max: 100 } as const;

const reference = python`
  import sys
  rows = [line.split() for line in sys.stdin][1:]
  assert len({row[0] for row in rows}) == len(rows)
  def rank(row):
      korean, english, maths = map(int, row[1:])
      return -korean, english, -maths, row[0]
  print('\n'.join(row[0] for row in sorted(rows, key=rank)))
`;

const byName = javascript`
  const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n').slice(1);
  const cards = new Map(lines.map((line) => line.split(' ')).map(([name, ...card]) => [name, card]));
  const names = [...cards.keys()].sort();
  for (const [subject, sign] of [[2, -1], [1, 1], [0, -1]])
    names.sort((a, b) => sign * (cards.get(a)[subject] - cards.get(b)[subject]));
  console.log(names.join('\n'));
`;

export default {
  statement: `Print the names, which all differ, by falling Korean score, then rising English, then
    falling maths, then in ASCII order.`,
  call: { mode: 'stdin' },
  input: {
    parameters: [
      { name: 'n', type: 'int', min: 1, max: 20_000 },
      {
        name: 'pupils',
        type: 'string[][]',
        size: ['n', 4],
        columns: [
          { name: 'name', length: { min: 1, max: 10 }, alphabet: LETTERS },
          { name: 'korean', ...SCORE },
          { name: 'english', ...SCORE },
          { name: 'maths', ...SCORE },
        ],
      },
    ],
  },
  comparison: { rule: 'tokens', caseSensitive: true },
  programs: { reference },
  writtenTests: ['4\nAsh 50 60 90\nElm 80 60 50\nFir 80 70 99\nOak 50 60 90\n', '1\nz 0 100 0\n'],
  randomTest(dice, scale) {
    const names = new Set(times(sizeAt(scale, 20_000), () => dice.word(dice.int(1, 10), LETTERS)));
    return asLines([[names.size], ...[...names].map((name) => [name, ...dice.ints(3, 0, 100)])]);
  },
  isValid(input) {
    const [[count], ...rows] = wordsOf(input);
    const isCard = ([name, ...scores]: string[]) =>
      /^[A-Za-z]{1,10}$/.test(name) && within(0, 100, scores.map(Number));
    return (
      within(1, 20_000, Number(count)) &&
      isTable(rows, Number(count), 4) &&
      rows.every(isCard) &&
      areDistinct(rows.map(([name]) => name))
    );
  },
  outsider: byName,
  wrong: [
    {
      mistake: 'a full tie keeps the order of the input',
      failsOn: '2\nb 1 1 1\na 1 1 1\n',
      code: edited(reference, '-maths, row[0]', '-maths'),
    },
    {
      mistake: 'a full tie goes by the dictionary',
      failsOn: '2\nB 1 1 1\na 1 1 1\n',
      code: edited(byName, '.sort();', '.sort((a, b) => a.localeCompare(b));'),
    },
    {
      mistake: 'packs 101 scores into base 100',
      failsOn: '2\na 51 100 0\nb 50 0 100\n',
      code: edited(
        reference,
        '-korean, english, -maths',
        '-korean * 10000 + english * 100 - maths',
      ),
    },
  ],
} satisfies Shape;
