// A search shows only inputs that the problem allows, however the problem says which those are.
import { describe, expect, test } from 'vitest';
import { functionOf, rulesOf, stdinOf } from '../../support/specs';
import { openJudge, programOf, usableLanguages } from './open-judge';

// A busy machine must not bring the time cap into these results.
const judge = await openJudge({ timeFactor: 12, onlyLanguages: ['javascript', 'python', 'java'] });

const js = (source) => programOf('javascript', source);
const python = (source) => programOf('python', source);
const search = (problem, program) =>
  judge.execute({ kind: 'search', mistakes: [], ...problem, program });
const linesOf = ({ input }) => input.split('\n').map((line) => JSON.parse(line));

function testsOf(cases) {
  return cases.map(([input, expected], index) => ({
    sample: index === 0,
    input: { text: input },
    expected: { text: expected },
  }));
}

const NUMS = { name: 'nums', type: 'int[]', size: [{ min: 2, max: 200 }], min: -100, max: 100 };
const TARGET = { name: 'target', type: 'int', min: -200, max: 200 };

describe('where every test is sorted and the spec does not say so', () => {
  const problem = {
    rules: functionOf([NUMS, TARGET]),
    reference: js('const solve = (nums, target) => nums.indexOf(target);'),
    tests: testsOf([
      ['[-1,0,3,5,9,12]\n9', '4'],
      ['[-1,0,3,5,9,12]\n2', '-1'],
      ['[1,2,3,4,5,6,7]\n1', '0'],
      ['[-50,-20,4,70]\n-30', '-1'],
    ]),
  };
  const binarySearch = (condition) =>
    js(`function solve(nums, target) {
      for (let low = 0, high = nums.length - 1; ${condition}; ) {
        const middle = (low + high) >> 1;
        if (nums[middle] === target) return middle;
        if (nums[middle] < target) low = middle + 1; else high = middle - 1;
      }
      return -1;
    }`);
  const right = binarySearch('low <= high');

  test('a right binary search is not blamed', async () => {
    const { counterexample, tried } = await search(problem, right);
    expect(counterexample).toBeNull();
    expect(tried).toMatchObject({ invalid: 0, endedBy: 'exhausted' });
    expect(tried.inputs).toBeGreaterThan(500);
  });

  test('a wrong one gets a sorted input', async () => {
    const [nums] = linesOf((await search(problem, binarySearch('low < high'))).counterexample);
    expect(nums).toHaveLength(2);
    expect(nums[0]).toBeLessThan(nums[1]);
  });

  test('the author is asked, and a dismissed property no longer holds the search back', async () => {
    const { properties } = await judge.execute({ kind: 'infer', ...problem });
    expect(properties.map(({ id }) => id)).toEqual(['ascending nums', 'distinct nums']);
    expect(properties[0].rules.input.parameters[0]).toEqual({ ...NUMS, order: 'ascending' });
    const { counterexample } = await search({ ...problem, dismissed: ['ascending nums'] }, right);
    const [nums] = linesOf(counterexample);
    expect(nums[0]).toBeGreaterThan(nums[1]);
  });

  test('a second correct solution keeps the search to where they agree, and is named', async () => {
    const solutions = [
      { name: 'halving', program: right },
      { name: 'in a language that is missing', program: programOf('swift', 'nonsense') },
    ];
    const untested = { ...problem, tests: [], solutions };
    expect(await search(untested, right)).toMatchObject({
      counterexample: null,
      tried: { endedBy: 'disputed' },
      disagreements: [{ solution: 'halving', verdict: 'WA' }],
    });

    const alsoWrong = js(`${right.files[0].content.text.replace('solve', 'find')}
      const solve = (nums, target) => (nums.length > 11 ? -2 : find(nums, target));`);
    const { counterexample, disagreements } = await search(untested, alsoWrong);
    expect(disagreements).toHaveLength(1);
    expect(counterexample.actual).toBe('-2');
    expect(linesOf(counterexample)[0]).toHaveLength(12);
  });
});

describe('on balanced brackets', () => {
  const rules = stdinOf([
    { name: 'text', type: 'string', length: { min: 2, max: 1000 }, alphabet: '()[]{}' },
  ]);
  const depthWith = (opening, deepest = 'Math.max(deepest, depth)') =>
    js(`let depth = 0, deepest = 0;
      for (const each of require('fs').readFileSync(0, 'utf8').trim()) { depth += ${opening}; deepest = ${deepest}; }
      console.log(deepest);`);
  const STEP = "'([{'.includes(each) ? 1 : -1";
  const reference = depthWith(STEP);
  const stopsAtThree = depthWith(STEP, 'Math.min(3, Math.max(deepest, depth))');
  const trustsBalance = depthWith(STEP, 'depth < 0 ? NaN : Math.max(deepest, depth)');
  const validators = {
    python: python(`import re, sys
text, count = input(), 1
while count: text, count = re.subn(r"\\(\\)|\\[\\]|\\{\\}", "", text)
sys.exit(43 if text else 42)`),
    javascript: js(`let text = require('fs').readFileSync(0, 'utf8').trim(), before;
      while (before !== text) [before, text] = [text, text.replace(/\\(\\)|\\[\\]|\\{\\}/g, '')];
      process.exit(text ? 43 : 42);`),
  };
  const samplers = {
    python: python(`def sample(source):
    def balanced(pairs):
        if pairs == 0: return ""
        inside, (left, right) = source.integer(0, pairs - 1), source.choose(["()", "[]", "{}"])
        return left + balanced(inside) + right + balanced(pairs - 1 - inside)
    print("a stray print")
    return balanced(source.size(1, 500))`),
    javascript: js(`function sample(source) {
      function balanced(pairs) {
        if (pairs === 0) return '';
        const [inside, [left, right]] = [source.integer(0, pairs - 1), source.choose(['()', '[]', '{}'])];
        return left + balanced(inside) + right + balanced(pairs - 1 - inside);
      }
      return balanced(source.size(1, 500));
    }`),
  };

  test.for(['python', 'javascript'])(
    'a strict validator in %s does not starve the search',
    async (language) => {
      const problem = { rules, reference, validators: [validators[language]] };
      const { counterexample } = await search(problem, stopsAtThree);
      expect(counterexample.input).toMatch(/^[([{]{4}[)\]}]{4}\n$/);
    },
  );

  test('a validator that its resident misleads is run afresh', async () => {
    const once = js(
      `if (Math.hasRun) process.exit(43); Math.hasRun = true; ${validators.javascript.files[0].content.text}`,
    );
    const { counterexample } = await search(
      {
        rules: stdinOf([{ ...rules.input.parameters[0], length: 2, alphabet: '()' }]),
        reference,
        validators: [once],
      },
      js('console.log(7)'),
    );
    expect(counterexample.input).toBe('()\n');
  });

  test('right code is not blamed, and the search counts what was invalid', async () => {
    const problem = { rules, reference, validators: [validators.javascript] };
    const { counterexample, tried } = await search(problem, trustsBalance);
    expect(counterexample).toBeNull();
    expect(tried.invalid).toBeGreaterThan(500);
    expect(tried.inputs - tried.invalid).toBeGreaterThan(100);
  });

  test.for(['python', 'javascript'])('a sampler in %s shrinks by its choices', async (language) => {
    const problem = { rules, reference, sampler: samplers[language] };
    expect(await search(problem, stopsAtThree)).toMatchObject({
      counterexample: { input: '(((())))\n', expected: '4\n' },
      isMinimal: true,
    });
    const drafts = [1, 1, 2].map((seed) => ({ draw: { sizes: [30], seed } }));
    const checked = { ...problem, validators: [validators.javascript] };
    const { tests } = await judge.execute({ kind: 'prepare', ...checked, drafts });
    expect(tests.map(({ input }) => input.length)).toEqual([61, 61, 61]);
    expect(new Set(tests.map(({ input }) => input)).size).toBe(2);
  });

  test('with a sampler and no validator, nothing else is tried', async () => {
    const problem = { rules, reference, sampler: samplers.javascript };
    expect(await search(problem, trustsBalance)).toMatchObject({
      counterexample: null,
      tried: { invalid: 0, largestCells: 1000, endedBy: 'exhausted' },
    });
  });

  test.for([
    ['reference', { reference: js('(') }],
    ['validator', { validators: [js('(')] }],
    ['sampler', { sampler: python('def other(source): pass') }],
  ])('a broken %s ends the search, which says so', async ([, broken]) => {
    const { counterexample, tried } = await search({ rules, reference, ...broken }, stopsAtThree);
    expect([counterexample, tried.endedBy]).toEqual([null, 'broken']);
  });
});

describe('where exactly one pair has the sum', () => {
  const rules = rulesOf(
    { mode: 'function', name: 'twoSum', returns: 'int[]' },
    { parameters: [NUMS, TARGET] },
  );
  const reference = python(`def twoSum(nums, target):
    pairs = [[i, j] for j in range(len(nums)) for i in range(j) if nums[i] + nums[j] == target]
    assert len(pairs) == 1
    return pairs[0]`);
  const right = js(`function twoSum(nums, target) {
    for (let i = nums.length - 1; ; i--) { const j = nums.indexOf(target - nums[i], i + 1); if (j > 0) return [i, j]; }
  }`);
  const missesFarPairs = js(`function twoSum(nums, target) {
    for (let i = 0; i < nums.length; i++)
      for (let j = i + 1; j < Math.min(nums.length, i + 5); j++) if (nums[i] + nums[j] === target) return [i, j];
    return [];
  }`);

  test('inputs that the reference refuses are skipped, even by code that would loop on them', async () => {
    const { counterexample, tried } = await search({ rules, reference }, right);
    expect(counterexample).toBeNull();
    expect(tried.invalid).toBeGreaterThan(100);
    expect(tried.inputs - tried.invalid).toBeGreaterThan(500);
  });

  test('wrong code gets an input with one pair', async () => {
    const { counterexample } = await search({ rules, reference }, missesFarPairs);
    expect(counterexample.expected).toBe('[0,5]');
    expect(linesOf(counterexample)[0]).toHaveLength(6);
  });

  test('a reference that returns nothing refuses too', async () => {
    const silent = python(
      reference.files[0].content.text.replace(/assert.*\n\s*/, 'if len(pairs) == 1: '),
    );
    const { counterexample } = await search({ rules, reference: silent }, missesFarPairs);
    expect(counterexample.expected).toBe('[0,5]');
  });

  test('a sampler plants the pair, and may give up', async () => {
    const sampler = python(`def sample(source):
    nums = [source.integer(-100, 100) for _ in range(source.size(2, 200))]
    i, j = source.shuffled(range(len(nums)))[:2]
    assert nums[i] != 13
    return [nums, nums[i] + nums[j]]`);
    const { counterexample } = await search({ rules, reference, sampler }, missesFarPairs);
    expect(counterexample.expected).toBe('[0,5]');
    expect(Math.max(...linesOf(counterexample)[0].map(Math.abs))).toBeLessThanOrEqual(2);
  });

  if (usableLanguages(judge).some(({ id }) => id === 'java')) {
    test("Java's assertions are on for a reference", async () => {
      const asserting = programOf(
        'java',
        'class Solution { public int[] twoSum(int[] nums, int target) { assert nums[0] + nums[1] == target; return new int[] {0, 1}; } }',
      );
      const drafts = ['[1,2]\n3', '[1,2]\n9'].map((text) => ({ input: { text } }));
      const { rejected } = await judge.execute({
        kind: 'prepare',
        rules,
        reference: asserting,
        drafts,
      });
      expect(rejected).toMatchObject({ index: 1, note: { params: { verdict: 'RE' } } });
    });
  }

  test("a learner's own input is told to be ruled out", async () => {
    const cases = [{ input: { text: '[1,2]\n9' } }];
    const { rejected } = await judge.execute({
      kind: 'run',
      rules,
      reference,
      program: right,
      cases,
    });
    expect(rejected).toMatchObject({ index: 0, note: { key: 'input.refused' } });
  });
});

test('valid inputs grow, and reach the ends of their ranges', async () => {
  const steps = 'if (nums.some((each, at) => Math.abs(each - nums.at(at - 1)) > 1)) throw 0;';
  const sum = 'nums.reduce((sum, each) => sum + each)';
  const problem = {
    rules: functionOf([{ ...NUMS, min: 0, max: 1_000_000 }]),
    reference: js(`function solve(nums) { ${steps} return ${sum}; }`),
  };
  const { counterexample } = await search(problem, js(`const solve = (nums) => ${sum} % 2e7;`));
  expect(Number(counterexample.expected)).toBeGreaterThanOrEqual(2e7);
});

test('a class whose reference refuses by its state gets a long, valid sequence of calls', async () => {
  const methods = [
    { name: 'push', parameters: [{ name: 'value', type: 'int', min: 0, max: 9 }] },
    { name: 'pop', returns: 'int' },
  ];
  const rules = rulesOf(
    { mode: 'class', name: 'Stack', calls: { min: 1, max: 1000 }, methods },
    { parameters: [] },
  );
  const stackOf = (room) =>
    js(`class Stack {
      items = [];
      push(value) { this.items.push(this.items.length < ${room} ? value : 0); }
      pop() { if (this.items.length === 0) throw 0; return this.items.pop(); }
    }`);
  const { counterexample } = await search({ rules, reference: stackOf(Infinity) }, stackOf(10));
  expect(linesOf(counterexample)[0]).toEqual(['Stack', ...Array(11).fill('push'), 'pop']);
});
