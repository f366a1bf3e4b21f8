// Mistakes that people make, as predicates. Each must be found, and shrunk to its known minimum.
import { expect, test } from 'vitest';
import { inOrder, nodesOf } from '@/judge/contract/binary-tree';
import { Components, findGraphFault } from '@/judge/contract/input/graph-faults';
import { formatInput, parseInput } from '@/judge/contract/input/text-form';
import { candidateOf } from '@/judge/counterexample/candidate';
import { findCounterexample } from '@/judge/counterexample/search';
import { Budget, shrink } from '@/judge/counterexample/shrink';
import { spaceOf } from '@/judge/counterexample/space';
import { functionOf, rulesOf, SPECS, stdinOf } from '../../support/specs';

const MANY = { min: 1, max: 100_000 };
const BILLION = { min: -1e9, max: 1e9 };
const N = { name: 'n', type: 'int', ...MANY };
const numbers = (more = {}) => ({ name: 'nums', type: 'int[]', size: [MANY], ...BILLION, ...more });
const target = { name: 'target', type: 'int', ...BILLION };
const edges = (graph, size = { min: 0, max: 100_000 }) => ({
  name: 'edges',
  type: 'int[][]',
  size: [size, 2],
  graph: { nodes: 'n', ...graph },
});
const word = (name) => ({ name, type: 'string', length: { min: 1, max: 300 } });

const RULES = {
  ...Object.fromEntries(Object.entries(SPECS).map(([name, { rules }]) => [name, rules])),
  count: functionOf([N]),
  numbers: functionOf([numbers()]),
  target: functionOf([numbers(), target]),
  sortedTarget: functionOf([numbers({ order: 'ascending', distinct: true }), target]),
  brackets: functionOf([{ ...word('s'), alphabet: '()[]{}' }]),
  words: functionOf([{ ...word('words'), type: 'string[]', size: [MANY] }]),
  wordBreak: functionOf([
    word('s'),
    { ...word('words'), type: 'string[]', size: [MANY], distinct: true },
  ]),
  anyTree: functionOf([{ name: 'root', type: 'tree', size: [MANY] }]),
  digraph: functionOf([N, edges({ directed: true, simple: true })]),
  multigraph: functionOf([N, edges({})]),
  largeTree: stdinOf([N, edges({ from: 1, connected: true, acyclic: true }, 'n - 1')]),
  stack: rulesOf(
    {
      mode: 'class',
      name: 'MinStack',
      calls: MANY,
      methods: [
        { name: 'push', parameters: [{ name: 'value', type: 'int' }] },
        { name: 'pop' },
        { name: 'getMin', returns: 'int' },
      ],
    },
    { parameters: [] },
  ),
};

const sum = (all) => all.reduce((total, each) => total + each, 0);
const pairsOf = (all) =>
  all.flatMap((one, index) => all.slice(index + 1).map((other) => [one, other]));
const isRising = (all) => all.every((each, index) => index === 0 || all[index - 1] < each);

function isBalanced(text) {
  const shorter = text.replace(/\(\)|\[\]|\{\}/g, '');
  return shorter === text ? text === '' : isBalanced(shorter);
}

function canBreak(text, words, isGreedy) {
  const ends = new Set([0]);
  for (const start of ends) {
    const fitting = words
      .filter((each) => text.startsWith(each, start))
      .map(({ length }) => length);
    for (const length of isGreedy && fitting.length > 0 ? [Math.max(...fitting)] : fitting)
      ends.add(start + length);
  }
  return ends.has(text.length);
}

function depthOf(tree) {
  const nodes = nodesOf(tree);
  const depths = new Map();
  for (const node of nodes.toReversed())
    depths.set(node, 1 + Math.max(depths.get(node.left) ?? 0, depths.get(node.right) ?? 0));
  return depths.get(nodes[0]) ?? 0;
}

function onlyLooksLikeSearchTree(tree) {
  const nodes = nodesOf(tree);
  const isLocallyRight = nodes.every(
    ({ value, left, right }) => (!left || left.value < value) && (!right || right.value > value),
  );
  return isLocallyRight && !isRising(inOrder(nodes[0]).map(({ value }) => value));
}

function countComponents(nodes, pairs) {
  const components = new Components();
  for (const [from, to] of pairs) components.join(from, to);
  return nodes - components.joins;
}

/** Whether the first node to meet is also the last to be settled: a search by edges goes wrong then. */
function hasCheaperDetour(times, _nodes, start) {
  const leaving = (node) => times.filter(([from]) => from === node);
  return leaving(start).some(([, middle, first]) =>
    leaving(middle).some(([, end, second]) =>
      leaving(start).some(([, to, direct]) => to === end && first + second < direct),
    ),
  );
}

function answersOfCache(capacity, calls, refreshesOnGet) {
  const cache = new Map();
  return calls.map(([name, key, value]) => {
    const old = cache.get(key);
    if (name === 'put' || (refreshesOnGet && cache.has(key))) {
      cache.delete(key);
      cache.set(key, value ?? old);
    }
    if (cache.size > capacity) cache.delete(cache.keys().next().value);
    return name === 'get' ? (old ?? -1) : null;
  });
}

/** The wrong stack notes a minimum only when it is new. Asking an empty stack is no input at all. */
function losesRepeatedMinimum(calls) {
  const [stack, minima] = [[], []];
  let differs = false;
  for (const [name, value] of calls) {
    if (name !== 'push' && stack.length === 0) return false;
    if (name === 'push' && stack.push(value) && !(value >= minima.at(-1))) minima.push(value);
    if (name === 'pop' && stack.pop() === minima.at(-1)) minima.pop();
    if (name === 'getMin')
      differs ||= minima.at(-1) !== stack.reduce((one, other) => Math.min(one, other));
  }
  return differs;
}

const hasOnePair = (nums, wanted) =>
  nums.length < 50 && pairsOf(nums).filter((pair) => sum(pair) === wanted).length === 1;

test('two large numbers that lie close together are found', async () => {
  const number = (name) => ({ name, type: 'int', min: 1, max: 1_000_000 });
  const isWrongOn = (low, high) => low > 750_000 && high < 990_000 && high > low && high - low < 50;
  const found = await findCounterexample({
    space: spaceOf(functionOf([number('low'), number('high')])),
    lead: {},
    evidence: async () => [],
    timeUsed: () => 0,
    fails: async ({ values }) => isWrongOn(...values),
  });
  expect(isWrongOn(...found.candidate.values)).toBe(true);
});

test.for([
  [
    'a sum that overflows',
    'numbers',
    (nums) => sum(nums) >= 2 ** 31,
    '[147483648,1000000000,1000000000]',
  ],
  [
    'only negative numbers',
    'numbers',
    (nums) => nums.length > 2 && nums.every((each) => each < 0),
    '[-1,-1,-1]',
  ],
  [
    'two equal large numbers',
    'numbers',
    (nums) =>
      new Set(nums.filter((each) => each > 999)).size < nums.filter((each) => each > 999).length,
    '[1000,1000]',
  ],
  [
    'a falling run',
    'numbers',
    (nums) => nums.length > 9 && isRising(nums.toReversed()) && nums.at(-1) >= 0,
    '[9,8,7,6,5,4,3,2,1,0]',
  ],
  [
    'an element that pairs with itself',
    'target',
    (nums, wanted) =>
      hasOnePair(nums, wanted) && 2 * nums[0] === wanted && !nums.includes(nums[0], 1),
    '[0,1,-1]\n0',
  ],
  [
    'a target in the last place',
    'sortedTarget',
    (nums, wanted) => nums.length > 4 && nums[0] >= 0 && nums.at(-1) === wanted,
    '[0,1,2,3,4]\n4',
  ],
  [
    'three kinds of brackets, balanced',
    'brackets',
    (text) => isBalanced(text) && new Set(text).size === 6,
    '"()[]{}"',
  ],
  [
    'words with the same letters, in other numbers',
    'words',
    (words) =>
      pairsOf(words.slice(0, 30)).some(
        ([one, other]) =>
          one.length === other.length &&
          [...one].sort().join() !== [...other].sort().join() &&
          [...new Set(one)].sort().join() === [...new Set(other)].sort().join(),
      ),
    '["aab","abb"]',
  ],
  [
    'taking the longest word',
    'wordBreak',
    (text, words) => canBreak(text, words, true) !== canBreak(text, words, false),
    '"aab"\n["a","aa","ab"]',
  ],
  [
    'intervals that touch',
    'intervals',
    (all) => pairsOf(all).some(([[a, b], [c, d]]) => a < b && b === c && c < d),
    '[[0,1],[1,2]]',
  ],
  [
    'a permutation with a long cycle',
    'permutation',
    (order) => order.some((each, index) => order[each - 1] !== index + 1),
    '[2,3,1]',
  ],
  ['removing the head', 'list', (list, k) => k === list.length && k > 2, '[0,0,0]\n3'],
  [
    'an empty list between others',
    'sortedLists',
    (lists) =>
      lists.some(
        (list, index) => list.length === 0 && lists[index - 1]?.length && lists[index + 1]?.length,
      ),
    '[[0],[],[0]]',
  ],
  ['comparing a node only with its children', 'anyTree', onlyLooksLikeSearchTree, '[0,null,1,0]'],
  ['the greatest int in a tree', 'anyTree', (tree) => tree.includes(2 ** 31 - 1), '[2147483647]'],
  [
    'a cycle that the first course does not reach',
    'digraph',
    (nodes, pairs) =>
      !pairs.flat().includes(0) &&
      findGraphFault(pairs, nodes, { directed: true, acyclic: true }) !== null,
    '3\n[[1,2],[2,1]]',
  ],
  [
    'a loop',
    'multigraph',
    (_nodes, pairs) => pairs.some(([from, to]) => from === to),
    '1\n[[0,0]]',
  ],
  [
    'enough edges, and yet no tree',
    'simpleGraph',
    (nodes, pairs) => pairs.length === nodes - 1 && countComponents(nodes, pairs) > 1,
    /^4\n\[(\[[0-2],[0-2]\],?){3}\]$/,
  ],
  [
    'a detour that is cheaper',
    'weightedBeforeItsNodes',
    hasCheaperDetour,
    /^\[(\[\d,\d,[01]\],?){3}\]\n3\n\d$/,
  ],
  [
    'a node with many neighbours',
    'largeTree',
    (_nodes, pairs) =>
      pairs
        .slice(0, 100)
        .flat()
        .some((node, _index, ends) => ends.filter((each) => each === node).length > 5),
    /^7\n/,
  ],
  [
    'a cache that a read does not refresh',
    'calls',
    (capacity, calls) =>
      `${answersOfCache(capacity, calls, true)}` !== `${answersOfCache(capacity, calls, false)}`,
    /^\["LRUCache","put","put","get","put","get"\]\n\[\[2\](,\[[0-2](,0)?\]){5}\]$/,
  ],
  [
    'a minimum that occurs twice',
    'stack',
    losesRepeatedMinimum,
    '["MinStack","push","push","pop","getMin"]\n[[],[0],[0],[],[]]',
  ],
  [
    'what a longer case leaves behind',
    'countedCases',
    (cases) => cases.some(([n], index) => cases[index - 1]?.[1][n] > 0),
    '2\n2\n0 1\n1\n0\n',
  ],
])('%s is found and shrunk', async ([, name, isWrongOn, least]) => {
  const found = await findCounterexample({
    space: spaceOf(RULES[name]),
    lead: {},
    evidence: async () => [],
    timeUsed: () => 0,
    fails: async ({ values }) => Boolean(isWrongOn(...values)),
  });
  const text = formatInput(found.candidate.values, RULES[name]);
  if (least instanceof RegExp) expect(text).toMatch(least);
  else expect(text).toBe(least);
  expect(found.isMinimal).toBe(true);
});

test('a tree that is too deep for recursion is found among the large ones', async () => {
  const found = await findCounterexample({
    space: spaceOf(RULES.anyTree),
    lead: {},
    evidence: async () => [],
    timeUsed: () => 0,
    fails: async ({ values }) => depthOf(values[0]) > 200,
  });
  expect(found.candidate.cells).toBe(201);
});

test.for([
  [
    'brackets that must stay balanced',
    'brackets',
    '"{()[(({}))[]]}([])"',
    (text) => isBalanced(text) && text.includes('({'),
    '"({})"',
  ],
  [
    'exactly one pair',
    'target',
    '[412,77,-350,9001,23]\n9078',
    (nums, wanted) => hasOnePair(nums, wanted),
    '[0,0]\n0',
  ],
  [
    'a permutation, by ranks',
    'permutation',
    '[7,2,9,4,1,8,3,6,5]',
    (order) =>
      pairsOf(order).filter(([one, other]) => one > other).length > 2 &&
      order[0] > order[1] &&
      order[1] > order[2],
    '[3,2,1]',
  ],
  [
    'k, which falls with n',
    'searchTree',
    '[20,10,30,5,15,25,35]\n7',
    (tree, k) => k === nodesOf(tree).length && depthOf(tree) > 1 && nodesOf(tree)[0].left,
    '[1,0]\n2',
  ],
  [
    'a cycle, by contracting its edges',
    'digraph',
    '9\n[[8,2],[2,6],[6,4],[4,7],[7,8],[0,1]]',
    (nodes, pairs) => findGraphFault(pairs, nodes, { directed: true, acyclic: true }),
    '2\n[[0,1],[1,0]]',
  ],
  [
    'to a small number that halving does not meet',
    'count',
    '95252',
    (n) => n === 6 || n === 95_252,
    '6',
  ],
  [
    'the difference in an array, beside a number of the same range',
    'target',
    '[999994797,999994795]\n2',
    (nums, k) =>
      k === 2 &&
      nums.length === 2 &&
      nums[0] - nums[1] === 2 &&
      nums[1] >= 0 &&
      (nums[1] < 2 || nums[1] === 999_994_795),
    '[2,0]\n2',
  ],
  [
    'a billion nodes, nearly all isolated',
    'hugeGraph',
    '1000000000\n[[5,999999999]]',
    (_nodes, pairs) => pairs.some(([from, to]) => from !== to),
    '2\n[[0,1]]',
  ],
])('shrinking keeps %s', async ([, name, start, isWrongOn, least]) => {
  const rules = RULES[name] ?? functionOf([{ ...N, max: 1e9 }, edges({})]);
  const result = await shrink(candidateOf(parseInput(start, rules)), {
    space: spaceOf(rules),
    fails: async ({ values }) => Boolean(isWrongOn(...values)),
    budget: new Budget({ evaluations: 5000, cells: Infinity }, () => false),
  });
  expect(formatInput(result.values, rules)).toBe(least);
});
