// What holds for the inputs of every spec, however they are made.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blankInput } from '@/judge/contract/conform/blank';
import { conform } from '@/judge/contract/conform/conform';
import { formatInput, parseInput } from '@/judge/contract/input/text-form';
import { rulesSchema } from '@/judge/contract/rules-schema';
import { SHAPES } from '@/judge/contract/shapes';
import { enumerate } from '@/judge/counterexample/enumerate';
import { examplesOf, suiteOf } from '@/judge/counterexample/examples';
import { generate, generateUpTo } from '@/judge/counterexample/generate';
import { Drafter } from '@/judge/counterexample/generators/drafter';
import { Drawing } from '@/judge/counterexample/generators/drawing';
import { take } from '@/judge/counterexample/lists';
import { mutate } from '@/judge/counterexample/mutate';
import { Random } from '@/judge/counterexample/random';
import { Budget, shrink } from '@/judge/counterexample/shrink';
import { pairSteps } from '@/judge/counterexample/shrinkers/pair-steps';
import { simplerThan } from '@/judge/counterexample/shrinkers/simplicity';
import { sizeSteps } from '@/judge/counterexample/shrinkers/size-steps';
import { valueSteps } from '@/judge/counterexample/shrinkers/value-steps';
import { candidateFrom, chooseDimensions, spaceOf } from '@/judge/counterexample/space';
import { readProblemFolder } from '@/lib/problems/folder';
import { randomSpec } from '../../support/random-specs';
import { functionOf, SPECS, stdinOf } from '../../support/specs';

const RULES = {
  ...Object.fromEntries(Object.entries(SPECS).map(([name, { rules }]) => [name, rules])),
  ...Object.fromEntries(
    ['rotate-image', 'colored-paper', 'decompression', 'friends-4-block'].map((slug) => [
      slug,
      readProblemFolder(`problems/${slug}`).rules,
    ]),
  ),
  twoListsOfOneLength: functionOf([
    { name: 'n', type: 'int', min: 0, max: 100_000 },
    { name: 'weights', type: 'long[]', size: ['n'] },
    { name: 'flags', type: 'bool[]', size: ['n'] },
    { name: 'limit', type: 'int', min: -9, max: -3 },
  ]),
  raggedRowsAndStrings: functionOf([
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
  ]),
  wordsOnStdin: stdinOf([
    { name: 'n', type: 'int', min: 0, max: 9 },
    { name: 'm', type: 'int', min: 0, max: 9, sameLine: true },
    { name: 'words', type: 'string[]', size: ['n'], alphabet: 'a b' },
    { name: 'table', type: 'float[][]', size: ['n', 'm'], min: 0.2, max: 0.3 },
  ]),
  nothingButLinesToTheEnd: stdinOf([
    { name: 'numbers', type: 'int[]', size: [{ min: 0, max: 9 }], linePerItem: true, toEnd: true },
  ]),
  longsThatFollowEachOther: functionOf([
    { name: 'low', type: 'long', min: 1, max: '1000000000000000000' },
    { name: 'high', type: 'long', min: 'low + 1', max: '1000000000000000000' },
  ]),
};

/** Reading it checks every constraint. */
function expectValid(values, rules) {
  expect(values).not.toBeNull();
  const text = formatInput(values, rules);
  expect(formatInput(parseInput(text, rules), rules)).toBe(text);
}

function allSteps(values, space) {
  return [
    ...sizeSteps(values, space.input),
    ...valueSteps(values, space),
    ...pairSteps(values, space),
  ];
}

/** With no second attempt and no last guard, which would hide a draft that `conform` gets wrong. */
function expectGenerated(rules, seed, shape) {
  const [space, random] = [spaceOf(rules), new Random(seed)];
  const dimensions = chooseDimensions(space, () => random.pick([0, 2, 5, Infinity]), 300);
  const style = { shape, isFree: random.chance(0.5) };
  const draft = new Drafter(new Drawing(space, dimensions, style, random)).parameters(space.input);
  const values = conform(draft, space.input);
  expectValid(values, rules);
  expect(conform(values, space.input)).toEqual(values);
  expectValid(mutate(space, generateUpTo(space, 4, random), random).values, rules);
}

function expectValidSteps(rules, seed) {
  const [space, random] = [spaceOf(rules), new Random(seed)];
  const steps = allSteps(generateUpTo(space, 3, random).values, space);
  for (const step of random.shuffled(steps).slice(0, 25))
    expectValid(conform(step(), space.input), rules);
}

async function expectShrinkingToEnd(rules, seed, rarity) {
  const space = spaceOf(rules);
  const start = generateUpTo(space, 2, new Random(seed));
  const fails = ({ key }) => key === start.key || Number(key.split(':')[1]) % rarity === 0;
  const budget = new Budget({ evaluations: Infinity, cells: Infinity }, () => false);
  const result = await shrink(start, { space, fails: async (each) => fails(each), budget });
  expect(fails(result)).toBe(true);
  expect(result.cells).toBeLessThanOrEqual(start.cells);
  const next = allSteps(result.values, space).flatMap((step) => candidateFrom(space, step()) ?? []);
  expect(next.filter(simplerThan(result, space.input)).filter(fails)).toEqual([]);
}

const shape = fc.constantFrom(...SHAPES);
const rarity = fc.integer({ min: 1, max: 4 });

describe.each(Object.entries(RULES))('the inputs of %s', (_name, rules) => {
  test('are valid in every shape and size, and so are their mutations', () => {
    SHAPES.forEach((each, seed) => expectGenerated(rules, seed, each));
  });

  test('are valid when blank, enumerated, shown as examples or made for a suite', () => {
    const space = spaceOf(rules);
    const smallest = [...take(20, enumerate(space))];
    const examples = examplesOf(rules);
    const edges = suiteOf(rules)
      .filter(({ kind }) => kind === 'edge')
      .map(({ source }) =>
        generate(space, source.dimensions, new Random(source.seed), source.shape),
      );
    expect(smallest).toHaveLength(20);
    expect(new Set(examples.map((values) => formatInput(values, rules))).size).toBe(12);
    for (const values of [
      blankInput(space.input),
      ...examples,
      ...[...smallest, ...edges].map((each) => each.values),
    ])
      expectValid(values, rules);
  });

  test('stay valid in every shrinking step', () => {
    fc.assert(
      fc.property(fc.integer(), (seed) => expectValidSteps(rules, seed)),
      { numRuns: 8 },
    );
  });

  test('shrink, whatever fails, to where no step still does', async () => {
    const property = fc.asyncProperty(fc.integer(), rarity, (...drawn) =>
      expectShrinkingToEnd(rules, ...drawn),
    );
    await fc.assert(property, { numRuns: 5 });
  });
});

describe('a random spec that is accepted', () => {
  const accepted = randomSpec
    .filter((spec) => rulesSchema.safeParse(spec).success)
    .map((spec) => rulesSchema.parse(spec));
  const runs = (count) => ({ numRuns: count * Number(process.env.THOROUGHNESS ?? 1) });

  test('generates valid inputs', () => {
    const property = fc.property(accepted, fc.integer(), shape, (rules, seed, each) => {
      expectValid(blankInput(spaceOf(rules).input), rules);
      expectGenerated(rules, seed, each);
    });
    fc.assert(property, runs(600));
  });

  test('keeps them valid in every shrinking step', () => {
    fc.assert(fc.property(accepted, fc.integer(), expectValidSteps), runs(100));
  });

  test('shrinks them to an end', async () => {
    await fc.assert(
      fc.asyncProperty(accepted, fc.integer(), rarity, expectShrinkingToEnd),
      runs(30),
    );
  });
});
