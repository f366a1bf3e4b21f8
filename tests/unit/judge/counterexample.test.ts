import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatInput, parseInput } from '@/judge/contract/input/text-form';
import { candidateOf } from '@/judge/counterexample/candidate';
import { chooseDimensions, generate, generateUpTo, mutate } from '@/judge/counterexample/generate';
import { nameMistake } from '@/judge/counterexample/mistakes';
import { PATTERN_NAMES } from '@/judge/counterexample/patterns';
import { Random } from '@/judge/counterexample/random';
import { findCounterexample } from '@/judge/counterexample/search';
import { Budget, shrink } from '@/judge/counterexample/shrink';
import { sizeSteps } from '@/judge/counterexample/size-steps';
import { spaceOf, toValues } from '@/judge/counterexample/space';
import { valueSteps } from '@/judge/counterexample/value-steps';
import { readProblemFolder } from '@/lib/problems/folder';
import { task } from '../../integration/judge/table/tasks';

const asFunction = (...parameters) =>
  task({ mode: 'function', name: 'f', returns: 'int' }, parameters, []).rules;
const SPECS = {
  ...Object.fromEntries(
    ['rotate-image', 'colored-paper', 'decompression', 'friends-4-block'].map((slug) => [
      slug,
      readProblemFolder(`problems/${slug}`).rules,
    ]),
  ),
  'two lists of one length': asFunction(
    { name: 'n', type: 'int', min: 0, max: 100_000 },
    { name: 'weights', type: 'long[]', size: ['n'] },
    { name: 'flags', type: 'bool[]', size: ['n'] },
    { name: 'limit', type: 'int', min: -9, max: -3 },
  ),
  'ragged rows and strings': asFunction(
    {
      name: 'rows',
      type: 'float[][]',
      size: [
        { min: 0, max: 4 },
        { min: 1, max: 5 },
      ],
      min: -0.25,
      max: 1000.5,
    },
    {
      name: 'words',
      type: 'string[][]',
      size: [
        { min: 1, max: 2 },
        { min: 2, max: 4, powerOfTwo: true },
      ],
      alphabet: '가 🙂"',
    },
    { name: 'unit', type: 'int', min: 3, max: 100, powerOfTwo: true },
  ),
  'words on stdin': task(
    { mode: 'stdin' },
    [
      { name: 'n', type: 'int', min: 0, max: 9 },
      { name: 'm', type: 'int', min: 0, max: 9, sameLine: true },
      { name: 'words', type: 'string[]', size: ['n'], alphabet: 'a b' },
      { name: 'table', type: 'float[][]', size: ['n', 'm'], min: 0.2, max: 0.3 },
    ],
    [],
  ).rules,
};

const allSteps = (space, { trees }) => [...sizeSteps(space, trees), ...valueSteps(space, trees)];
const endless = () => new Budget({ evaluations: Infinity, cells: Infinity }, () => false);

describe.each(Object.entries(SPECS))('the inputs of %s', (_name, rules) => {
  const space = spaceOf(rules);
  const small = fc.integer().map((seed) => generateUpTo(space, 3, new Random(seed)));

  function expectValid(trees) {
    const text = formatInput(toValues(space, trees), rules);
    expect(formatInput(parseInput(text, rules), rules)).toBe(text);
  }

  test('are valid in every pattern and size, and so are their mutations', () => {
    fc.assert(
      fc.property(fc.integer(), fc.constantFrom(...PATTERN_NAMES), (seed, pattern) => {
        const random = new Random(seed);
        const candidate = generate(
          space,
          chooseDimensions(space, () => random.pick([0, 2, 5, Infinity]), 1000),
          random,
          pattern,
        );
        expectValid(candidate.trees);
        expectValid(mutate(space, candidate, random).trees);
      }),
    );
  });

  test('stay valid, and get no larger, in every shrinking step', () => {
    fc.assert(
      fc.property(small, (candidate) => {
        for (const trees of allSteps(space, candidate).filter(
          (_step, index) => index < 60 || index % 10 === 0,
        )) {
          expectValid(trees);
          expect(candidateOf(trees).cells).toBeLessThanOrEqual(candidate.cells);
          expect(candidateOf(trees).key).not.toBe(candidate.key);
        }
      }),
      { numRuns: 25 },
    );
  });

  test('shrink, whatever fails, to where no step still does', async () => {
    const property = fc.asyncProperty(
      small,
      fc.integer({ min: 1, max: 4 }),
      async (start, rarity) => {
        const fails = ({ key }) => key === start.key || Number(key.split(':')[1]) % rarity === 0;
        const result = await shrink(start, {
          space,
          fails: async (candidate) => fails(candidate),
          budget: endless(),
        });
        expect(fails(result)).toBe(true);
        expect(allSteps(space, result).map(candidateOf).filter(fails)).toEqual([]);
      },
    );
    await fc.assert(property, { numRuns: 25 });
  });
});

describe('a search', () => {
  async function search(rules, isWrongOn, options = {}) {
    const space = spaceOf(rules);
    const fails = async ({ trees }) => isWrongOn(...toValues(space, trees));
    const found = await findCounterexample({
      space,
      lead: {},
      evidence: async () => [],
      timeUsed: () => 0,
      fails,
      ...options,
    });
    return found && { values: toValues(space, found.candidate.trees), isMinimal: found.isMinimal };
  }
  const list = asFunction({ name: 'numbers', type: 'int[]', size: [{ min: 1, max: 1000 }] });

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
