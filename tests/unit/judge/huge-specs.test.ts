// A few bytes of a spec or an input can stand for a great deal of work.
import { expect, test } from 'vitest';
import { blankInput } from '@/judge/contract/conform/blank';
import { systemOf } from '@/judge/contract/conform/demands';
import { solve } from '@/judge/contract/conform/solver';
import { structureOf } from '@/judge/contract/input/structure-of';
import { parseInput } from '@/judge/contract/input/text-form';
import { functionOf, stdinOf } from '../../support/specs';

test('a step of the solver checks only the demands on the number that it narrows', () => {
  const columns = Array.from({ length: 16 }, (_, at) => ({ name: `c${at}`, min: 0, max: 100 }));
  const table = { type: 'int[][]', size: [1, 16], each: { distinct: true }, columns };
  const tables = Array.from({ length: 32 }, (_, at) => ({ name: `t${at}`, ...table }));
  const system = systemOf(structureOf(functionOf(tables)));
  let checks = 0;
  const demands = system.demands.map((demand) => ({
    ...demand,
    holds: (scope) => ++checks > 0 && demand.holds(scope),
  }));
  expect(solve({ ...system, demands }).conflict).toBeUndefined();
  expect(checks).toBeLessThan(200_000);
});

test('no blank input is made if the least has more elements than were allowed', () => {
  const gridOf = (side) =>
    structureOf(functionOf([{ name: 'grid', type: 'int[][]', size: [side, side] }]));
  expect(blankInput(gridOf(2), 20_000)).toHaveLength(1);
  expect(blankInput(gridOf(2000), 20_000)).toBeNull();
});

test('empty rows on stdin are bounded, though they take no text', () => {
  const sizes = ['n', 'm', 'k'].map((name) => ({ name, type: 'int' }));
  const rules = stdinOf([...sizes, { name: 'cube', type: 'int[][][]', size: ['n', 'm', 'k'] }]);
  expect(parseInput('1\n2\n0', rules).at(-1)).toEqual([[[], []]]);
  for (const text of ['2000000000\n0\n0', '900000\n900000\n0']) {
    expect(() => parseInput(text, rules)).toThrow(
      expect.objectContaining({ note: expect.objectContaining({ key: 'input.sizeRange' }) }),
    );
  }
});
