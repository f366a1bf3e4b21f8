import { expect, test } from 'vitest';
import { compareAnswers } from '@/judge/checkers/compare';
import { levelOrderOf, nodesOf } from '@/judge/contract/binary-tree';
import { formatInput, parseInput } from '@/judge/contract/input/text-form';
import { InvalidText } from '@/judge/contract/note';
import { rulesSchema } from '@/judge/contract/rules-schema';
import { translateIssue } from '@/lib/base/issues';
import { translateNote } from '@/lib/i18n/translate';
import { functionOf, SPECS } from '../../support/specs';

function read(text, rules, locale = 'en') {
  try {
    return formatInput(parseInput(text, rules), rules);
  } catch (error) {
    if (error instanceof InvalidText) return translateNote(error.note, locale);
    throw error;
  }
}

test.for(Object.keys(SPECS))('the example of %s reads the same, however it was saved', (name) => {
  const { rules, example } = SPECS[name];
  expect(read(example, rules)).toBe(example);
  expect(read(`\ufeff\r\n${example.replaceAll('\n', ' \t\r\n\r\n')}`, rules)).toBe(example);
});

test.for([
  ['tree', 'root = [1, None, 2, null, null,]', '[1,null,2]'],
  ['tree', '[null]', '[]'],
  ['treeOfEdgesOnStdin', '1', '1\n'],
  ['numbersToEnd', '0', '0\n\n'],
  ['linesToSentinel', '.', '.\n'],
])('in %s, %j is stored as %j', ([name, typed, stored]) => {
  expect(read(typed, SPECS[name].rules)).toBe(stored);
});

test.for([
  ['characters', '[["01"]]\n"x"', 'Line 1: grid[0][0] must be char, but is string.'],
  ['characters', '[["0"]]\n"가"', 'Line 2: mark contains "가", which is not in ASCII.'],
  ['threeDimensions', '[[[1]]]', 'Line 1: cube[0][0] has length 1, expected 2.'],
  ['sortedDistinct', '[1,0]', 'Line 1: nums[1] is out of order: the values must be ascending.'],
  ['sortedDistinct', '[1,1]', 'Line 1: nums[1] repeats 1, but the values must all differ.'],
  [
    'descendingWords',
    '["a","ab"]',
    'Line 1: words[1] is out of order: the values must be descending.',
  ],
  ['descendingWords', '["aa"]', 'Line 1: words[0][1] repeats "a", but the values must all differ.'],
  ['permutation', '[1,3]', 'Line 1: order[1] is 3, but must be from 1 to 2.'],
  ['boundBeforeItsSize', '2\n[1,2]', 'Line 1: k is 2, but must be from 0 to 1.'],
  ['atLeastItsSize', '[1,1]\n1', 'Line 2: hours is 1, but must be from 2 to 1000000000.'],
  [
    'intervals',
    '[[1,2],[3,2]]',
    'Line 1: intervals[1][1] is out of order: the values must be ascending.',
  ],
  [
    'intervals',
    '[[1,2],[1,2]]',
    'Line 1: intervals[1] repeats [1,2], but the values must all differ.',
  ],
  ['intervals', '[[1]]', 'Line 1: In intervals, row 1 has 1 cell, expected 2.'],
  ['columns', '3\n[[2,1,0]]', 'Line 2: queries[0].right is 1, but must be from 2 to 3.'],
  ['list', '[1,null]\n1', 'Line 1: head[1] must be int, but is null.'],
  ['sortedLists', '[[2,1]]', 'Line 1: lists[0][1] is out of order: the values must be ascending.'],
  [
    'tree',
    '[1,null,null,2]',
    'Line 1: root[3] has no parent. In level order, a null has no children.',
  ],
  [
    'searchTree',
    '[5,1,8,null,null,3]\n1',
    'Line 1: root is not a search tree: 5 lies to the left of 3.',
  ],
  ['searchTree', '[2,null,3]\n3', 'Line 2: k is 3, but must be from 1 to 2.'],
  ['simpleGraph', '2\n[[0,2]]', 'Line 2: edges[0][1] is 2, but must be from 0 to 1.'],
  ['simpleGraph', '2\n[[1,1]]', 'Line 2: edges[0] joins a node to itself.'],
  ['simpleGraph', '2\n[[0,1],[1,0]]', 'Line 2: edges[1] repeats an earlier edge.'],
  [
    'acyclicDigraph',
    '3\n[[0,1],[1,2],[2,0]]',
    'Line 2: edges makes a cycle, but the graph must have none.',
  ],
  [
    'weightedBeforeItsNodes',
    '[[1,3,5]]\n2\n1',
    'Line 1: times[0][1] is 3, but must be from 1 to 2.',
  ],
  ['calls', '["LRUCache","take"]\n[[1],[1]]', 'calls[1] is “take”, but must be one of get, put.'],
  ['calls', '["LRUCache","put"]\n[[1],[1]]', 'calls[1] takes 2 values: key, value.'],
  [
    'calls',
    '["LRUCache","put"]\n[[1],[1,-1]]',
    'calls[1].value is -1, but must be from 0 to 1000.',
  ],
  ['calls', '["LRUCache","get"]\n[[],[1]]', 'Line 2: LRUCache takes 1 value: capacity.'],
  ['calls', '["get"]\n[[1]]', 'Line 1: The first call must be the constructor, “LRUCache”.'],
  ['calls', '["LRUCache"]\n[[1]]', 'calls has length 0, but it must be from 1 to 30.'],
  [
    'calls',
    '["LRUCache","get"]\n[[1]]',
    'Line 2: Give two arrays of one length: the names of the calls, and an array of arguments for each.',
  ],
  [
    'treeOfEdgesOnStdin',
    '3\n1 2\n2 1',
    'Line 3: edges[1] makes a cycle, but the graph must have none.',
  ],
  ['treeOfEdgesOnStdin', '3\n1 2', 'Line 2: edges has length 1, expected 2.'],
  ['connectedGraphOnStdin', '3 1\n1 2', 'Line 2: edges does not connect all the nodes.'],
  ['mixedColumnsOnStdin', '1\nab 21', 'Line 2: people[0].age must be int, but is ab.'],
  ['blocksOnStdin', '1\n.\nx', 'Line 3: boxes[0][1][0] contains "x", which is not in .#.'],
  ['linePerItem', '2\n4 5\nx y', 'Line 2: “5” is more than the input should have here.'],
  ['countedCases', '2\n1\n5', 'The input ends before n.'],
  ['countedCases', '11\n1\n5', 'Line 1: cases has length 11, but it must be from 1 to 10.'],
  ['countedCases', '2\n1\n5\n1\n10', 'Line 5: numbers[0] is 10, but must be from 0 to 9.'],
  ['casesToSentinel', '1 2', 'The input ends before “0 0”.'],
  ['casesToSentinel', '1 2\n0 0\n3 4', 'Line 3: “3” is more than the input should have here.'],
  ['commands', '1\ntop', 'Line 2: commands[0] is “top”, but must be one of push, pop.'],
  ['commands', '1\npush 2', 'Line 2: commands[0].x is 2, but must be from 1 to 1.'],
  ['rowLengths', '1\n2 5', 'Line 2: The row begins with the length 2, but 1 value follows.'],
])('in %s, %j is refused with its place and rule', ([name, text, message]) => {
  expect(read(text, SPECS[name].rules)).toBe(message);
  expect(read(text, SPECS[name].rules, 'ko')).toMatch(/[가-힣]{2}/);
});

test('a tree as deep as 100,000 nodes is read, checked and written', () => {
  const rules = functionOf([
    { name: 'root', type: 'tree', size: [{ min: 0, max: 100_000 }], searchTree: true },
  ]);
  const order = Array.from({ length: 100_000 }, (_, value) => [value, null])
    .flat()
    .slice(0, -1);
  expect(read(JSON.stringify(order), rules)).toBe(JSON.stringify(order));
  expect(levelOrderOf(nodesOf(order)[0])).toEqual(order);
});

const ROWS = { name: 'rows', type: 'int[][]', size: [2, 2] };

test.for([
  ['function', { name: 'k', type: 'int', max: 'n' }, 'max', /n, a bound of k, is neither/],
  ['function', { name: 'k', type: 'int', order: 'ascending' }, 'order', /cannot have “order”/],
  ['function', { name: 'root', type: 'tree' }, 'type', /needs one size/],
  [
    'function',
    { name: 'root', type: 'tree', size: [3], order: 'ascending' },
    'order',
    /cannot have/,
  ],
  ['function', { name: 'mark', type: 'char', alphabet: '가' }, 'alphabet', /one ASCII character/],
  ['function', { ...ROWS, searchTree: true }, 'searchTree', /cannot have “searchTree”/],
  ['function', { ...ROWS, toEnd: true }, 'toEnd', /only for standard input/],
  ['function', { ...ROWS, columns: [{ name: 'a' }] }, 'size.1', /fixed width/],
  [
    'function',
    { ...ROWS, columns: [{ name: 'a' }, { name: 'b', type: 'string' }] },
    'columns.1.type',
    /must be int/,
  ],
  ['function', { ...ROWS, graph: { nodes: 'n' } }, 'graph.nodes', /n, a size of rows/],
  ['stdin', { name: 'head', type: 'list', size: [3] }, 'type', /only a function or a class/],
  ['stdin', { ...ROWS, wholeLine: true }, 'wholeLine', /cannot have/],
])('in %s mode, %j is refused at %s', ([mode, parameter, field, message]) => {
  const [issue] = rulesSchema.safeParse({
    ...SPECS[mode === 'stdin' ? 'commands' : 'tree'].rules,
    input: { parameters: [parameter] },
  }).error.issues;
  expect(issue.path.join('.')).toBe(`input.parameters.0.${field}`);
  expect(translateIssue(issue, 'en')).toMatch(message);
});

test.for([
  ['tree', '[1,null,2,null,null]', '[1,null,2]', {}, 'AC'],
  ['tree', '[1,2]', '[1,null,2]', {}, 'WA'],
  ['tree', '<shared node>', '[1]', {}, 'answer.sharedNode'],
  ['list[]', '[[1],<cyclic list>]', '[[1],[2]]', {}, 'answer.cyclicList'],
  ['char[]', '["ab"]', '["a"]', {}, 'answer.type'],
  ['int[][]', '[[3],[2,1]]', '[[1,2],[3]]', { anyOrder: true, anyOrderWithin: true }, 'AC'],
  ['int[][]', '[[3],[2,1]]', '[[1,2],[3]]', { anyOrderWithin: true }, 'WA'],
  ['class', '[null,null,["b","a"]]', '[null,null,["a","b"]]', { anyOrder: true }, 'AC'],
  ['class', '[null,["a"],null]', '[null,null,["a"]]', { anyOrder: true }, 'WA'],
  ['class', '[null,null,undefined]', '[null,null,["a"]]', {}, 'answer.type'],
])('as %s, %s against %s with %j is %s', ([returns, actual, expected, options, outcome]) => {
  const base = SPECS[returns === 'class' ? 'callsWithNoParameters' : 'tree'].rules;
  const rules = {
    ...base,
    call: { ...base.call, returns },
    comparison: { rule: 'values', ...options },
  };
  const { verdict, explanation } = compareAnswers(actual, expected, rules);
  expect(explanation.notes.at(0)?.key ?? verdict).toBe(outcome);
});
