import '../../support/seed';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  blankInput,
  resize,
  sizesOf,
  stepFrom,
  withValue,
} from '@/app/_components/grid-editor/sizes';
import { readPastedGrid } from '@/app/_components/grid-editor/typed-cells';
import { rowsOf, shapeOf, valueOf } from '@/app/_components/pictures/cells';
import { findDifferingCells, findFirstDifference } from '@/app/_components/pictures/differences';
import { sceneAt, startOf } from '@/app/_components/replay/scene';
import { formatInput, parseInput } from '@/judge/contract/input/text-form';
import { parametersOf } from '@/judge/contract/parameter';
import { rulesSchema } from '@/judge/contract/rules-schema';

function rulesOf(parameters, sizes = {}) {
  return rulesSchema.parse({
    call: { mode: 'function', name: 'solve', returns: 'int' },
    input: { sizes, parameters },
    comparison: { rule: 'values' },
    limits: { cpuMs: 1000, memoryMb: 64 },
  });
}

const side = (name) => ({ name, type: 'int', min: 1, max: 5 });
const BOARD = rulesOf([
  side('m'),
  side('n'),
  { name: 'board', type: 'string[]', size: ['m'], length: 'n', alphabet: 'ABCDE' },
]);
const IMAGE = rulesOf([{ name: 'image', type: 'int[][]', size: ['n', 'n'], min: 0, max: 1 }], {
  n: { min: 1, max: 8, powerOfTwo: true },
});
const LISTS = rulesOf([
  { name: 'weights', type: 'int[]', size: [{ min: 0, max: 40 }], min: 3, max: 9 },
  { name: 'words', type: 'string[]', size: [{ min: 0, max: 3 }], length: { min: 2, max: 6 } },
  {
    name: 'pairs',
    type: 'long[][]',
    size: [
      { min: 0, max: 3 },
      { min: 2, max: 2 },
    ],
    max: -4,
  },
]);

describe('resizing', () => {
  test.each([
    [BOARD, [2, 2, ['AB', 'CD']]],
    [IMAGE, [[[1]]]],
    [LISTS, [[4], ['hello'], [[-5, -6]]]],
  ])('any steps that are offered give a valid input of that size (%#)', (rules, start) => {
    const steps = fc.array(fc.tuple(fc.nat(), fc.constantFrom(1, -1)), { maxLength: 30 });
    const law = fc.property(steps, (taken) => {
      let values = start;
      for (const [which, direction] of taken) {
        const sizes = sizesOf(values, rules.input);
        const size = sizes[which % sizes.length];
        const next = stepFrom(size, direction);
        if (next === null) continue;
        values = resize(values, rules.input, new Map([[size.name, next]]));
        expect(parseInput(formatInput(values, rules), rules)).toEqual(values);
        expect(sizesOf(values, rules.input)[which % sizes.length].current).toBe(next);
      }
    });
    fc.assert(law);
  });

  test('keeps the cells that still fit', () => {
    const changes = new Map(Object.entries({ m: 1, n: 3 }));
    expect(resize([2, 2, ['BC', 'DE']], BOARD.input, changes)).toEqual([1, 3, ['BCA']]);
  });
});

test.each(['a\tb\tc\r\nd\te\ta\r\n', 'A,B,C\nD,E,A', 'A B C\nD E A', 'ABC\nDEA', '["ABC","DEA"]'])(
  'the pasted grid %j brings its sizes with it',
  (pasted) => {
    const board = readPastedGrid(pasted, parametersOf(BOARD.input)[2]);
    expect(withValue([1, 1, ['A']], BOARD.input, 2, board)).toEqual([2, 3, ['ABC', 'DEA']]);
  },
);

test('pasted digits are cells only where a cell has one digit', () => {
  expect(JSON.stringify(readPastedGrid('01\n10', parametersOf(IMAGE.input)[0]))).toBe(
    '[[0,1],[1,0]]',
  );
  expect(readPastedGrid('45', parametersOf(LISTS.input)[0])).toBeNull();
});

test('a long list wraps, and reads back in order', () => {
  const list = Array.from({ length: 40 }, (_, index) => index);
  const rows = rowsOf(list, shapeOf(parametersOf(LISTS.input)[0]));
  expect(rows.map(({ length }) => length)).toEqual([16, 16, 8]);
  expect(valueOf(rows, 'list')).toEqual(list);
});

test('cells differ by value, by type and by absence, but not within the tolerance', () => {
  const faults = findDifferingCells([[1, 2, 3, 4]], [[1.001, 5, '3'], [6]], 0.01);
  expect(faults.map(([row, column]) => `${row},${column}`)).toEqual(['0,1', '0,2', '0,3', '1,0']);
});

test.each([
  [{ rule: 'values' }, 'X0110', 'X0100', ['1', '0']],
  [{ rule: 'values' }, 'ab', 'ab ', ['', ' ']],
  [{ rule: 'tokens' }, '9\n17\n', '9 18', ['17', '18']],
  [{ rule: 'tokens' }, 'YES 1', 'yes', ['1', '']],
  [{ rule: 'tokens', absoluteTolerance: 0.1 }, '1.0 2', '1.05 3', ['2', '3']],
  [{ rule: 'lines' }, 'a\nb c\n', 'a  \nb  c', [' ', '  ']],
])('under %j, %j and %j first differ in %j', (comparison, expected, actual, parts) => {
  const spans = findFirstDifference(expected, actual, comparison);
  expect(
    [expected, actual].map((text, index) => text.slice(spans[index].start, spans[index].end)),
  ).toEqual(parts);
});

test('moves happen at one moment, and a frame that points outside the grid changes nothing', () => {
  const frames = [
    {
      move: [
        [0, 0, 0, 1],
        [0, 1, 0, 2],
      ],
      append: 'x',
    },
    {
      set: [
        [7, 0, 'Z'],
        [0, 7, 'Z'],
      ],
      append: 'y',
    },
  ];
  const replay = { grid: ['ABC'], frames };
  const start = startOf(replay);
  expect(sceneAt(replay, start, 1)).toMatchObject({ rows: [[null, 'A', 'B']], answer: 'xy' });
  expect(start).toEqual([['A', 'B', 'C']]);
});

test.for([
  ['a board', BOARD],
  ['an image', IMAGE],
  ['lists', LISTS],
  ['a side from 5', rulesOf(IMAGE.input.parameters, { n: { min: 5, max: 9, powerOfTwo: true } })],
  ['a side up to 3', rulesOf(IMAGE.input.parameters, { n: { min: 1, max: 3, powerOfTwo: true } })],
])('drawing %s starts from a valid input', ([, rules]) => {
  const values = blankInput(rules.input);
  expect(parseInput(formatInput(values, rules), rules)).toEqual(values);
});
