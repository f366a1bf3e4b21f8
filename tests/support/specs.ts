// One spec for each type, constraint and layout, with a valid input in its stored form.
import { rulesSchema } from '@/judge/contract/rules-schema';

const LIMITS = { cpuMs: 1000, memoryMb: 256 };
const FEW = { min: 0, max: 30 };
const SOME = { min: 1, max: 30 };
const DIGITS = { min: 0, max: 9 };
const N = { name: 'n', type: 'int', min: 1, max: 30 };

export function rulesOf(call, input) {
  const comparison = { rule: call.mode === 'stdin' ? 'tokens' : 'values' };
  return rulesSchema.parse({ call, input, comparison, limits: LIMITS });
}

export function functionOf(parameters, sizes = {}) {
  return rulesOf({ mode: 'function', name: 'solve', returns: 'int' }, { parameters, sizes });
}

export function stdinOf(parameters, more = {}) {
  return rulesOf({ mode: 'stdin' }, { parameters, ...more });
}

function edgesOf(graph, size = FEW) {
  return { name: 'edges', type: 'int[][]', size: [size, 2], graph: { nodes: 'n', ...graph } };
}

const KEY = { name: 'key', type: 'int', min: 0, max: 1000 };

export const SPECS = {
  characters: {
    rules: functionOf(
      [
        { name: 'grid', type: 'char[][]', size: ['rows', 'columns'], alphabet: '01' },
        { name: 'mark', type: 'char' },
      ],
      { rows: SOME, columns: SOME },
    ),
    example: '[["0","1"],["1","1"]]\n"x"',
  },
  threeDimensions: {
    rules: functionOf([{ name: 'cube', type: 'int[][][]', size: ['n', 'n', 2], ...DIGITS }], {
      n: { min: 1, max: 8 },
    }),
    example: '[[[1,2]]]',
  },
  sortedDistinct: {
    rules: functionOf([
      {
        name: 'nums',
        type: 'int[]',
        size: [SOME],
        min: -20,
        max: 20,
        order: 'ascending',
        distinct: true,
      },
    ]),
    example: '[-3,0,7]',
  },
  descendingWords: {
    rules: functionOf([
      {
        name: 'words',
        type: 'string[]',
        size: [FEW],
        length: { min: 0, max: 4 },
        alphabet: 'abc',
        order: 'descending',
        each: { distinct: true },
      },
    ]),
    example: '["cab","ba","ba",""]',
  },
  permutation: {
    rules: functionOf(
      [{ name: 'order', type: 'int[]', size: ['n'], min: 1, max: 'n', distinct: true }],
      { n: SOME },
    ),
    example: '[2,3,1]',
  },
  boundBeforeItsSize: {
    rules: functionOf(
      [
        { name: 'k', type: 'int', min: 0, max: 'n - 1' },
        { name: 'nums', type: 'long[]', size: ['n'] },
      ],
      { n: SOME },
    ),
    example: '1\n[9007199254740993,-1]',
  },
  atLeastItsSize: {
    rules: functionOf(
      [
        { name: 'piles', type: 'int[]', size: ['n'], min: 1, max: 1_000_000_000 },
        { name: 'hours', type: 'int', min: 'n', max: 1_000_000_000 },
      ],
      { n: SOME },
    ),
    example: '[3,6]\n2',
  },
  intervals: {
    rules: functionOf([
      {
        name: 'intervals',
        type: 'int[][]',
        size: [SOME, 2],
        min: 0,
        max: 50,
        distinct: true,
        each: { order: 'ascending' },
      },
    ]),
    example: '[[1,3],[2,2]]',
  },
  columns: {
    rules: functionOf([
      N,
      {
        name: 'queries',
        type: 'int[][]',
        size: [FEW, 3],
        columns: [
          { name: 'left', min: 1, max: 'n' },
          { name: 'right', min: 'left', max: 'n' },
          { name: 'amount', min: -5, max: 5 },
        ],
      },
    ]),
    example: '3\n[[1,3,-5],[2,2,0]]',
  },
  list: {
    rules: functionOf(
      [
        { name: 'head', type: 'list', size: ['n'], ...DIGITS },
        { name: 'k', type: 'int', min: 1, max: 'n' },
      ],
      { n: SOME },
    ),
    example: '[1,2,3]\n3',
  },
  sortedLists: {
    rules: functionOf([
      {
        name: 'lists',
        type: 'list[]',
        size: [FEW, FEW],
        min: -9,
        max: 9,
        each: { order: 'ascending' },
      },
    ]),
    example: '[[1,4],[],[-2]]',
  },
  tree: {
    rules: functionOf([{ name: 'root', type: 'tree', size: [FEW], min: -100, max: 100 }]),
    example: '[3,9,20,null,null,15,7]',
  },
  searchTree: {
    rules: functionOf(
      [
        { name: 'root', type: 'tree', size: ['n'], min: 0, max: 40, searchTree: true },
        { name: 'k', type: 'int', min: 1, max: 'n' },
      ],
      { n: SOME },
    ),
    example: '[3,1,4,null,2]\n4',
  },
  simpleGraph: { rules: functionOf([N, edgesOf({ simple: true })]), example: '3\n[[0,1],[2,1]]' },
  acyclicDigraph: {
    rules: functionOf([N, edgesOf({ directed: true, simple: true, acyclic: true })]),
    example: '3\n[[0,1],[0,2],[1,2]]',
  },
  weightedBeforeItsNodes: {
    rules: functionOf([
      {
        name: 'times',
        type: 'int[][]',
        size: [SOME, 3],
        min: 0,
        max: 100,
        graph: { nodes: 'n', from: 1, directed: true, simple: true },
      },
      N,
      { name: 'k', type: 'int', min: 1, max: 'n' },
    ]),
    example: '[[2,1,100],[1,2,0]]\n2\n2',
  },
  calls: {
    rules: rulesOf(
      {
        mode: 'class',
        name: 'LRUCache',
        calls: SOME,
        methods: [
          { name: 'get', returns: 'int', parameters: [KEY] },
          { name: 'put', parameters: [KEY, { ...KEY, name: 'value' }] },
        ],
      },
      { parameters: [{ name: 'capacity', type: 'int', min: 1, max: 3000 }] },
    ),
    example: '["LRUCache","put","get"]\n[[2],[1,7],[1]]',
  },
  callsWithNoParameters: {
    rules: rulesOf(
      {
        mode: 'class',
        name: 'Trie',
        calls: SOME,
        methods: [
          {
            name: 'insert',
            parameters: [{ name: 'word', type: 'string', length: SOME, alphabet: 'abc' }],
          },
          { name: 'words', returns: 'string[]' },
        ],
      },
      { parameters: [] },
    ),
    example: '["Trie","insert","words"]\n[[],["ab"],[]]',
  },
  treeOfEdgesOnStdin: {
    rules: stdinOf([N, edgesOf({ from: 1, connected: true, acyclic: true }, 'n - 1')]),
    example: '3\n1 2\n3 2\n',
  },
  connectedGraphOnStdin: {
    rules: stdinOf([
      N,
      { name: 'm', type: 'int', min: 0, max: 60, sameLine: true },
      edgesOf({ from: 1, simple: true, connected: true }, 'm'),
    ]),
    example: '3 3\n1 2\n3 2\n1 3\n',
  },
  mixedColumnsOnStdin: {
    rules: stdinOf([
      N,
      {
        name: 'people',
        type: 'string[][]',
        size: ['n', 2],
        columns: [
          { name: 'age', type: 'int', min: 1, max: 99 },
          { name: 'name', alphabet: 'ab', length: SOME },
        ],
      },
    ]),
    example: '2\n21 ab\n7 b\n',
  },
  blocksOnStdin: {
    rules: stdinOf([
      { ...N, max: 5 },
      { name: 'boxes', type: 'char[][][]', size: ['n', 2, 'n'], alphabet: '.#' },
    ]),
    example: '2\n. #\n# #\n. .\n# .\n',
  },
  linePerItem: {
    rules: stdinOf([
      N,
      { name: 'numbers', type: 'int[]', size: ['n'], ...DIGITS, linePerItem: true },
      { name: 'words', type: 'string[]', size: ['n'], alphabet: 'xy', linePerItem: false },
    ]),
    example: '2\n4\n5\nx yy\n',
  },
  countedCases: {
    rules: stdinOf([N, { name: 'numbers', type: 'int[]', size: ['n'], ...DIGITS }], {
      cases: { min: 1, max: 10 },
    }),
    example: '2\n1\n5\n2\n0 9\n',
  },
  casesToSentinel: {
    rules: stdinOf(
      [
        { name: 'a', type: 'int', ...DIGITS },
        { name: 'b', type: 'int', ...DIGITS, sameLine: true },
      ],
      { cases: { min: 1, max: 10, sentinel: '0 0' } },
    ),
    example: '1 0\n0 2\n0 0\n',
  },
  casesToEnd: {
    rules: stdinOf([{ name: 'word', type: 'string', alphabet: 'ab' }], {
      cases: { min: 1, max: 10, toEnd: true },
    }),
    example: 'ab\nb\n',
  },
  commands: {
    rules: stdinOf([
      N,
      {
        name: 'commands',
        type: 'string[]',
        size: ['n'],
        commands: [
          { word: 'push', parameters: [{ name: 'x', min: 1, max: 'n' }] },
          { word: 'pop' },
        ],
      },
    ]),
    example: '3\npush 3\npop\npop\n',
  },
  rowLengths: {
    rules: stdinOf([
      N,
      {
        name: 'groups',
        type: 'int[][]',
        size: ['n', { min: 0, max: 5 }],
        ...DIGITS,
        rowLengths: true,
      },
    ]),
    example: '2\n3 1 2 3\n0\n',
  },
  linesToSentinel: {
    rules: stdinOf([
      {
        name: 'lines',
        type: 'string[]',
        size: [FEW],
        length: SOME,
        alphabet: 'a. ',
        wholeLine: true,
        sentinel: '.',
      },
    ]),
    example: 'a  a.\n..\n.\n',
  },
  numbersToEnd: {
    rules: stdinOf([
      { name: 'first', type: 'bool' },
      { name: 'rest', type: 'float[]', size: [FEW], min: 0, max: 1, toEnd: true },
    ]),
    example: '1\n0.5 1\n',
  },
};
