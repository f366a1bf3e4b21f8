import { expect, test } from 'vitest';
import { parseInput } from '@/judge/contract/input/text-form';
import { isSameAnswer } from '@/judge/counterexample/mistakes';
import { declared, narrowed } from '@/judge/counterexample/properties/declare';
import { Inference } from '@/judge/counterexample/properties/inference';
import { admitsAnswer, admitsInput } from '@/judge/counterexample/properties/property';
import { functionOf, rulesOf, SPECS, stdinOf } from '../../support/specs';

const SIZE = { min: 1, max: 50 };
const NUMS = { name: 'nums', type: 'int[]', size: [SIZE], min: -99, max: 99 };
const K = { name: 'k', type: 'int', min: 1, max: 50 };
const N = { ...K, name: 'n' };
const ROWS = { name: 'rows', type: 'int[][]', size: [SIZE, 2], min: 0, max: 50 };
const WORD = { name: 'word', type: 'string', length: SIZE };

function infer(rules, inputs, answers = inputs.map((_, index) => (index ? '[-5]' : '[]'))) {
  const tests = inputs.map((text, index) => ({
    input: { text },
    expected: { text: answers[index] },
  }));
  return new Inference(rules).conclude(tests, ({ text }) => Promise.resolve(text));
}

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));

/** The property, a spec, tests that have it, an input that has not, and what declaring it writes. */
const CASES = [
  [
    'ascending nums',
    functionOf([NUMS]),
    ['[-3,1,1,4,9]', '[0,2,5,8]'],
    '[2,1]',
    { order: 'ascending' },
  ],
  [
    'descending nums',
    functionOf([NUMS]),
    ['[9,4,1,-3]', '[8,5,2,0]'],
    '[1,2]',
    { order: 'descending' },
  ],
  [
    'distinct nums',
    functionOf([NUMS]),
    ['[3,1,2,5,4]', '[0,-1,2,1,-2]'],
    '[1,1]',
    { distinct: true },
  ],
  ['atLeast nums[]', functionOf([NUMS]), times(6, (each) => `[7,${each},7]`), '[0]', { min: 1 }],
  [
    'atMost nums[]',
    functionOf([{ ...NUMS, max: undefined }]),
    ['[9876]', '[-1]', '[5,5]'],
    '[9901]',
    { max: 9900 },
  ],
  [
    'ascending rows[]',
    functionOf([ROWS]),
    times(3, (each) => `[[3,9],[0,${each}],[2,2],[1,4]]`),
    '[[2,1]]',
    { each: { order: 'ascending' } },
  ],
  [
    'ascendingThroughout rows',
    functionOf([ROWS]),
    times(4, (each) => `[[0,${each}],[7,9]]`),
    '[[0,8],[7,9]]',
    null,
  ],
  [
    'atMost k nums.length',
    functionOf([NUMS, K]),
    times(4, (each) => `[5,-1,5,0]\n${each}`),
    '[1]\n2',
    { size: ['numsLength'] },
  ],
  [
    'atMost k n',
    stdinOf([N, K], { cases: SIZE }),
    times(4, (each) => `1\n5\n${each}\n`),
    '1\n1\n2\n',
    {},
  ],
  [
    'among k nums[]',
    functionOf([NUMS, K]),
    times(6, (each) => `[-4,${each * 7}]\n${each * 7}`),
    '[1]\n2',
    null,
  ],
  [
    'sameLength others nums',
    functionOf([NUMS, { ...NUMS, name: 'others' }]),
    times(4, (each) => `[${times(each, () => -1)}]\n[${times(each, () => 0)}]`),
    '[1]\n[1,2]',
    { size: ['numsLength'] },
  ],
  [
    'evenRows rows[]',
    functionOf([{ ...ROWS, size: [SIZE, SIZE] }]),
    ['[[1],[0]]', '[[4,2],[4,4]]', '[[0,0,0],[1,0,1]]'],
    '[[1],[1,2]]',
    { size: [SIZE, 'rowsWidth'] },
  ],
  ['alphabet word', functionOf([WORD]), ['"()"', '"([])"', '"]["'], '"a"', { alphabet: '()[]' }],
  [
    'alphabet word',
    functionOf([WORD]),
    ['"SECRET"', '"WORD"', '"A"'],
    '"a"',
    { alphabet: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ' },
  ],
  [
    'length word',
    functionOf([{ ...WORD, length: undefined }]),
    ['"ba"', '"abab"', '"a"'],
    '""',
    { length: { min: 1, max: 4 } },
  ],
  [
    'searchTree root',
    SPECS.tree.rules,
    ['[3,1,4,null,2]', '[5,3,8,1,4]'],
    '[1,2]',
    { searchTree: true },
  ],
  [
    'connected edges',
    SPECS.simpleGraph.rules,
    times(6, (each) => `3\n[[0,1],[2,${each % 2}]]`),
    '3\n[[0,1]]',
    {},
  ],
  [
    'simple rows',
    functionOf([ROWS, N]),
    times(4, (each) => `[[2,1],[1,3],[3,2],[4,1]]\n${3 + each}`),
    '[[1,2],[2,1]]\n2',
    { graph: { nodes: 'n', from: 1, simple: true } },
  ],
];

test.for(CASES)(
  '%s is inferred, kept to and declared',
  async ([id, rules, inputs, breaking, keys]) => {
    const properties = await infer(rules, inputs);
    const property = properties.find((each) => each.id === id);
    expect(admitsInput([property], parseInput(breaking, rules))).toBe(false);
    for (const input of inputs) {
      expect(admitsInput(properties, parseInput(input, rules))).toBe(true);
      parseInput(input, narrowed(rules, properties));
    }

    const edited = declared(rules, property);
    if (keys === null) return expect(edited).toBeNull();
    expect(edited.input.parameters[0]).toMatchObject(keys);
    expect(() => parseInput(breaking, edited)).toThrow();
    expect((await infer(edited, inputs)).map((each) => each.id)).not.toContain(id);
  },
);

test("a method's parameter is narrowed too", async () => {
  const { rules } = SPECS.calls;
  const inputs = times(4, (each) => `["LRUCache","put"]\n[[1],[${each},${each - 1}]]`);
  const property = (await infer(rules, inputs)).find(({ id }) => id === 'atMost put.value put.key');
  expect(declared(rules, property).call.methods[1].parameters[1].max).toBe('key - 1');
});

test.each([
  ['three tests of two elements', ['[1,2]', '[3,4]', '[5,9]']],
  ['one long test', [`[${times(50, (each) => each)}]`]],
  ['tests of one element', times(5, (each) => `[${each}]`)],
  ['tests of which one differs', [...times(9, (each) => `[1,2,3,${each + 3}]`), '[1,-1,1]']],
])('%s suggest nothing', async (_name, inputs) => {
  expect(await infer(functionOf([NUMS]), inputs)).toEqual([]);
});

test('a bound that would allow more than the spec does is kept to, but not declared', async () => {
  const rules = functionOf([N, { ...K, max: 20 }]);
  const [property] = await infer(rules, ['3\n1', '3\n3', '4\n2', '2\n2']);
  expect(property.id).toBe('atMost k n');
  expect(declared(rules, property)).toBeNull();
});

test('answers that no test has are avoided, unless -1 is a number like any other', async () => {
  const [rules, inputs] = [functionOf([NUMS]), times(6, (each) => `[-1,${each},-1]`)];
  const properties = await infer(
    rules,
    inputs,
    times(6, (each) => `[${each}]`),
  );
  const admitted = ['[]', '-1', '[-1,-1]', '-12', '[0]'].filter((each) =>
    admitsAnswer(properties, each),
  );
  expect(admitted).toEqual(['-12', '[0]']);
  expect(admitsAnswer(await infer(rules, inputs), '-1')).toBe(true);
});

test.for(Object.entries(SPECS))(
  'what is inferred of %s holds of its tests',
  async ([, { rules, example }]) => {
    const properties = await infer(rules, Array(8).fill(example));
    const values = parseInput(example, narrowed(rules, properties));
    expect(admitsInput(properties, values)).toBe(true);
  },
);

test('an inference that is interrupted reads no test twice', async () => {
  const inference = new Inference(functionOf([NUMS]));
  const inputs = ['[1,2,3,4]', '[-1,5,6,7]'];
  const tests = inputs.map((text) => ({ input: { text }, expected: { text: '-2' } }));
  const read = [];
  const readUntil =
    (last) =>
    async ({ text }) => {
      if (text === last) throw new Error('stopped');
      return read.push(text) && text;
    };
  await expect(inference.conclude(tests, readUntil(inputs[1]))).rejects.toThrow('stopped');
  expect(await inference.conclude(tests, readUntil())).toMatchObject([{ id: 'ascending nums' }]);
  expect(read.filter((text) => text !== '-2')).toEqual(inputs);
});

test('two programs say the same if their trees, or their results in any order, are the same', () => {
  const ofTrees = rulesOf({ mode: 'function', name: 'f', returns: 'tree' }, { parameters: [NUMS] });
  expect(isSameAnswer('[1,null,2]', '[1,None,2,None]', ofTrees)).toBe(true);
  expect(isSameAnswer('[1,null,2]', '[1,2]', ofTrees)).toBe(false);
  const comparison = { rule: 'values', anyOrder: true };
  const ofCalls = { ...SPECS.callsWithNoParameters.rules, comparison };
  expect(isSameAnswer('[null,["a","b"]]', '[null,["b","a"]]', ofCalls)).toBe(true);
  expect(isSameAnswer('[null,["a"],[]]', '[null,[],["a"]]', ofCalls)).toBe(false);
});
