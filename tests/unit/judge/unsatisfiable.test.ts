import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findContradictions } from '@/judge/contract/contradictions';
import { Scope } from '@/judge/contract/input/scope';
import { structureOf } from '@/judge/contract/input/structure-of';
import { findFault } from '@/judge/contract/input/validator';
import { rulesSchema } from '@/judge/contract/rules-schema';
import { rulesShape } from '@/judge/contract/spec';
import { findUnsatisfiable } from '@/judge/contract/unsatisfiable';
import { generate } from '@/judge/counterexample/generate';
import { Random } from '@/judge/counterexample/random';
import { chooseDimensions, dimensionsOf, spaceOf } from '@/judge/counterexample/space';
import { translateIssue } from '@/lib/base/issues';
import { randomSpec } from '../../support/random-specs';
import { functionOf, rulesOf, stdinOf } from '../../support/specs';

const N = { name: 'n', type: 'int', min: 1, max: 1_000_000_000 };
const array = (size, more) => ({ name: 'a', type: 'int[]', size: [size], ...more });
const edges = (size, graph) => ({
  name: 'a',
  type: 'int[][]',
  size: [size, 2],
  graph: { nodes: 'n', ...graph },
});

function issuesOf(make) {
  try {
    make();
    return [];
  } catch (error) {
    return error.issues;
  }
}

test.for([
  ['distinct', 'max', [array(11, { min: 0, max: 9, distinct: true })]],
  ['distinct', 'max', [N, array('n', { min: 1, max: 'n - 1', distinct: true })]],
  ['distinct', 'type', [array(3, { type: 'bool[]', distinct: true })]],
  [
    'distinct',
    'alphabet',
    [{ name: 'a', type: 'string', length: 4, alphabet: 'abc', distinct: true }],
  ],
  [
    'distinct',
    'alphabet',
    [array(7, { type: 'string[]', length: { min: 1, max: 2 }, alphabet: 'ab', distinct: true })],
  ],
  [
    'distinct',
    'max',
    [
      array(0, {
        type: 'int[][]',
        size: [7, 2],
        min: 1,
        max: 3,
        distinct: true,
        each: { order: 'ascending' },
      }),
    ],
  ],
  [
    'searchTree',
    'max',
    [array({ min: 5, max: 9 }, { type: 'tree', min: 1, max: 4, searchTree: true })],
  ],
  ['connected', 'size', [{ ...N, min: 2 }, edges('n - 2', { connected: true })]],
  ['connected', 'size', [{ ...N, min: 20 }, edges({ min: 0, max: 18 }, { connected: true })]],
  ['acyclic', 'size', [N, edges('n', { acyclic: true })]],
  ['simple', 'size', [{ ...N, max: 4 }, edges(7, { simple: true })]],
  ['min', 'max', [N, { name: 'a', type: 'int', min: 'n + 1', max: 'n' }]],
  ['min', 'max', [{ ...N, max: 4 }, array(1, { min: 5, max: 'n' })]],
  ['min', 'max', [{ name: 'a', type: 'int', min: 0.2, max: 0.8 }]],
  ['powerOfTwo', 'max', [{ name: 'a', type: 'int', min: 5, max: 7, powerOfTwo: true }]],
  ['powerOfTwo', 'size', [array({ min: 5, max: 7, powerOfTwo: true })]],
  ['size', 'max', [{ ...N, max: 1 }, array('n - 2')]],
])('%s conflicts with %s in %j', ([first, second, parameters]) => {
  expect(issuesOf(() => functionOf(parameters))).toMatchObject([
    { path: ['input', 'parameters', parameters.length - 1], params: { name: 'a', first, second } },
  ]);
});

test('the refusal says why, in both languages, and points at a method’s parameter', () => {
  const parameters = [array(3, { min: 0, max: 1, distinct: true })];
  const call = {
    mode: 'class',
    name: 'Set',
    calls: { min: 1, max: 9 },
    methods: [{ name: 'add', parameters }],
  };
  const [issue] = issuesOf(() => rulesOf(call, { parameters: [] }));
  expect(issue.path).toEqual(['call', 'methods', 0, 'parameters', 0]);
  expect(translateIssue(issue, 'en')).toBe(
    'No input is possible, since “distinct” and “max” of a conflict: there are too few different values for its size.',
  );
  expect(translateIssue(issue, 'ko')).toContain('“distinct” 항목과 “max” 항목이 충돌해서');
});

test('a sentinel cannot be the only case', () => {
  const cases = { min: 1, max: 5, sentinel: '0' };
  expect(issuesOf(() => stdinOf([{ ...N, min: 0, max: 0 }], { cases }))).toMatchObject([
    { path: ['input', 'cases'], params: { first: 'sentinel' } },
  ]);
});

const M = { name: 'm', type: 'int', min: 0, max: 1000 };

test.for([
  [
    'as many as there are values',
    [N, array('n', { min: 0, max: 9, distinct: true })],
    { n: 500 },
    { n: 10 },
  ],
  [
    'enough edges to connect',
    [N, M, edges('m', { connected: true })],
    { n: 50, m: 3 },
    { n: 50, m: 49 },
  ],
  [
    'no more nodes than edges can connect',
    [N, M, edges('m', { connected: true })],
    { n: 5000, m: 3 },
    { n: 1001, m: 1000 },
  ],
  [
    'no more edges than pairs',
    [N, M, edges('m', { simple: true })],
    { n: 5, m: 900 },
    { n: 5, m: 10 },
  ],
  ['enough nodes for the edges', [N, edges(7, { simple: true })], { n: 1 }, { n: 5 }],
  [
    'every string there is',
    [N, array('n', { type: 'string[]', length: 3, alphabet: 'ab', distinct: true })],
    { n: 99 },
    { n: 8 },
  ],
  [
    'an empty array, whose elements cannot be',
    [array({ min: 0, max: 9 }, { min: 5, max: 7, powerOfTwo: true })],
    { 'a.0': 9 },
    { 'a.0': 0 },
  ],
])('where only some sizes will do, it makes %s', ([, parameters, wanted, made]) => {
  const space = spaceOf(functionOf(parameters));
  const dimensions = chooseDimensions(space, ({ name }) => wanted[name] ?? 0);
  expect(
    dimensionsOf(space, generate(space, dimensions, new Random(1), 'random').values),
  ).toMatchObject(made);
});

/** It shares nothing with the solver: it guesses small values, and only the validator judges them. */
function guess(structure, random, scope) {
  const lengthOf = (size = { min: 0, max: 3 }) =>
    scope.lengthOf(size) ?? size.min + random.pick([0, 0, random.below(4)]);
  const many = (make) => {
    const items = Array.from({ length: lengthOf(structure.size) }, make);
    return structure.order === 'descending'
      ? items.sort().reverse()
      : structure.order
        ? items.sort()
        : items;
  };
  const letter = () => random.pick([...(structure.alphabet ?? 'abcdefgh')]);
  switch (structure.kind) {
    case 'bool':
      return random.chance(0.5);
    case 'char':
      return letter();
    case 'string':
      return many(letter).join('');
    case 'array':
    case 'list':
      return many(() => guess(structure.item, random, scope));
    case 'tree':
      return many(() => guess(structure.item, random, scope))
        .sort()
        .flatMap((value) => [value, null]);
    case 'choice': {
      const { word, tuple } = random.pick(structure.options);
      return [word, ...guess(tuple, random, scope)];
    }
    case 'tuple': {
      const own = new Scope({}, scope);
      for (const [name, { min, max }] of Object.entries(structure.sizes))
        own.set(name, random.between(min, max));
      return structure.fields.map(({ name, structure: inner }) => {
        const value = guess(inner, random, own);
        if (typeof value === 'number') own.set(name, value);
        return value;
      });
    }
    default:
      return random.between(
        Math.max(-4, Number(scope.lowestOf(structure))),
        Math.min(12, Number(scope.highestOf(structure))),
      );
  }
}

test('no guess satisfies a random spec that is refused, though guesses satisfy most others', () => {
  const counts = { refused: 0, accepted: 0, guessed: 0 };
  const consistent = randomSpec
    .map((spec) => rulesShape.parse(spec))
    .filter((rules) => findContradictions(rules).next().done);
  const property = fc.property(consistent, (rules) => {
    const [input, random] = [structureOf(rules), new Random(1)];
    const isRefused = findUnsatisfiable(rules) !== null;
    const isGuessed = Array.from({ length: 100 }).some(
      () => !findFault(guess(input, random, new Scope()), input),
    );
    expect(rulesSchema.safeParse(rules).success).toBe(!isRefused);
    expect(isRefused && isGuessed).toBe(false);
    counts[isRefused ? 'refused' : 'accepted']++;
    counts.guessed += Number(isGuessed);
  });
  fc.assert(property, { numRuns: 500 * Number(process.env.THOROUGHNESS ?? 1) });
  expect(counts.refused).toBeGreaterThan(30);
  expect(counts.guessed).toBeGreaterThan(0.8 * counts.accepted);
});
