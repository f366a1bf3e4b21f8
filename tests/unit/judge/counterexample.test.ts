import { describe, expect, test } from 'vitest';
import { nameMistake } from '@/judge/counterexample/name-mistake';
import { findCounterexample } from '@/judge/counterexample/search';
import { spaceOf } from '@/judge/counterexample/space';
import { readProblemFolder } from '@/lib/problems/folder';
import { functionOf } from '../../support/specs';

const SPECS = Object.fromEntries(
  ['rotate-image', 'friends-4-block'].map((slug) => [
    slug,
    readProblemFolder(`problems/${slug}`).rules,
  ]),
);

describe('a search', () => {
  async function search(rules, isWrongOn, options = {}) {
    const space = spaceOf(rules);
    const fails = async ({ values }) => isWrongOn(...values);
    const found = await findCounterexample({
      space,
      lead: {},
      evidence: async () => [],
      timeUsed: () => 0,
      fails,
      ...options,
    });
    return found && { values: found.candidate.values, isMinimal: found.isMinimal };
  }
  const list = functionOf([{ name: 'numbers', type: 'int[]', size: [{ min: 1, max: 1000 }] }]);

  test.for([
    ['a threshold', list, (numbers) => numbers.some((number) => number >= 1234), [[1234]]],
    ['the least value', list, (numbers) => numbers.includes(-(2 ** 31)), [[-(2 ** 31)]]],
    ['a long list', list, (numbers) => numbers.length > 700, [Array(701).fill(0)]],
    ['a tall board', SPECS['friends-4-block'], (m, n) => m > 10 * n, [21, 2, Array(21).fill('AA')]],
    [
      'the end of the alphabet',
      SPECS['friends-4-block'],
      (_m, _n, board) => board.at(-1).endsWith('ZZ'),
      [2, 2, ['AA', 'ZZ']],
    ],
  ])('finds and shrinks %s', async ([, rules, isWrongOn, values]) => {
    expect(await search(rules, isWrongOn)).toEqual({ values, isMinimal: true });
  });

  test('follows the lead to a size that it would not try', async () => {
    const isWrongOn = (numbers) => numbers.length === 777;
    expect(await search(list, isWrongOn)).toBeNull();
    expect((await search(list, isWrongOn, { lead: { 'numbers.0': 777 } })).values).toEqual([
      Array(777).fill(0),
    ]);
  });

  test('gives the same result each time', async () => {
    const isWrongOn = (matrix) =>
      matrix.flat().reduce((sum, cell) => sum + cell) % 97 === 13 && matrix.length > 2;
    const first = await search(SPECS['rotate-image'], isWrongOn);
    expect(isWrongOn(...first.values)).toBe(true);
    expect(await search(SPECS['rotate-image'], isWrongOn)).toEqual(first);
  });

  test('does not call a result minimal when time ran out', async () => {
    let isLate = false;
    const found = await search(list, (numbers) => numbers.length > 3 && (isLate = true), {
      timeUsed: () => (isLate ? 2 : 0),
    });
    expect(found.isMinimal).toBe(false);
  });
});

describe('a mistake is named', () => {
  // Each string has a program's answers to five inputs, whose right answers are all "0". A dash is a crash.
  const name = (own, mistakes) => {
    const answering = (answers) => async (index) =>
      answers[index] === '-' ? null : answers[index];
    return nameMistake({
      candidates: [0, 1, 2, 3, 4],
      own: answering(own),
      mistakes: new Map(
        Object.entries(mistakes).map(([key, answers]) => [key, answering(answers)]),
      ),
      isSame: (one, other) => one === other,
      fails: async (index) => own[index] !== '0',
      isOutOfTime: () => false,
    });
  };

  test.for([
    ['when every answer is the same', '01200', { a: '01200', b: '01300' }, 'a'],
    ['though either crashes where the other answers', '012-0', { a: '0127-' }, 'a'],
    ['not if one right answer differs', '01200', { a: '01201' }, null],
    ['not if they share only right answers', '0--00', { a: '01200' }, null],
    ['not by a single shared failure', '01-00', { a: '01200' }, null],
    ['not if two mistakes fit', '012-0', { a: '01230', b: '01240' }, null],
  ])('%s', async ([, own, mistakes, expected]) => {
    expect(await name(own, mistakes)).toBe(expected);
  });
});
