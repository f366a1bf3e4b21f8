import { expect, test } from 'vitest';
import { rulesSchema } from '@/judge/contract/rules-schema';
import { spaceOf } from '@/judge/counterexample/space';
import { plansOf } from '@/judge/explain/growth/plans';
import { familiesOfSpec } from '@/judge/explain/growth/spec-families';

const int = (name, max, min = 1) => ({ name, type: 'int', min, max });
const array = (name, size, more = {}) => ({
  name,
  type: 'int[]',
  size: [size],
  min: 0,
  max: 1e6,
  ...more,
});
const upTo = (max) => ({ min: 1, max });

function spaceWith(parameters, more = {}) {
  return spaceOf(
    rulesSchema.parse({
      call: { mode: 'stdin' },
      input: { parameters, ...more },
      comparison: { rule: 'tokens' },
      limits: { cpuMs: 1000, memoryMb: 64 },
    }),
  );
}

test.each([
  ['a single number', [int('n', 1e9)], { n: 40 }],
  [
    'two lengths, in proportion',
    [int('n', 1000), int('q', 5000), array('a', 'n'), array('b', 'q')],
    { n: 40, q: 200 },
  ],
  [
    'a number up to the length, at half of it',
    [int('n', 1000), int('k', 'n'), array('a', 'n')],
    { n: 40, k: 20 },
  ],
  [
    'the ends of a range, apart',
    [int('from', 1000), int('to', 1000, 'from')],
    { from: 20, to: 40 },
  ],
  ['a length, and not a target', [int('n', 1000), int('t', 99, -99), array('a', 'n')], { n: 40 }],
  [
    'words, whose short length stays',
    [int('n', 1000), { name: 'words', type: 'string[]', size: ['n'], length: upTo(10) }],
    { n: 40, 'words.1': 10 },
  ],
  [
    'a graph’s few nodes with its many edges',
    [
      int('n', 100),
      int('m', 4000),
      { name: 'edges', type: 'int[][]', size: ['m', 2], graph: { nodes: 'n' } },
    ],
    { n: 40, m: 1600 },
  ],
])('what grows: %s', (_, parameters, dimensions) => {
  expect(plansOf(spaceWith(parameters)).together.dimensionsAt(40)).toEqual(dimensions);
});

test('of several cases there is one, until their number is tried as the size', () => {
  const { together, others } = plansOf(spaceWith([int('n', 1e6)], { cases: upTo(500) }));
  expect(together.dimensionsAt(40)).toEqual({ 'cases.0': 1, n: 40 });
  expect(others.at(-1).dimensionsAt(40)).toEqual({ 'cases.0': 40 });
});

test('where nothing can grow there is no family', () => {
  expect(familiesOfSpec(spaceWith([array('a', 3), int('k', 2)]))).toEqual([]);
});

test('a single number is also tried as a prime', async () => {
  const [[plain, prime]] = familiesOfSpec(spaceWith([int('n', 1e9)]));
  expect(await plain.make(1000, 1)).toMatchObject({ size: 1000, candidate: { values: [1000] } });
  expect(await prime.make(1000, 1)).toMatchObject({ size: 997, candidate: { values: [997] } });
});

test('a target is also tried as the sum of the last two values', async () => {
  const [, [aimed]] = familiesOfSpec(
    spaceWith([int('n', 1000), array('a', 'n'), int('t', 1e7, -1e7)]),
  );
  const { candidate } = await aimed.make(5, 1);
  expect(candidate.values).toEqual([5, [1, 2, 3, 4, 5], 9]);
});
