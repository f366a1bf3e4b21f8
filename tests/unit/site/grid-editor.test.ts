import '../../support/seed';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  itemAfter,
  sizesOf,
  stepFrom,
  withItems,
  withSize,
  withValue,
} from '@/app/_components/grid-editor/edits';
import {
  withLeaf,
  withNeighbour,
  withoutNode,
  withoutSubtree,
} from '@/app/_components/grid-editor/node-edits';
import { readPasted, readTypedCell } from '@/app/_components/grid-editor/typed-cells';
import { countNodes } from '@/app/_components/pictures/drawing/draw-input';
import { layOutTree } from '@/app/_components/pictures/drawing/tree-layout';
import { lengthOf } from '@/judge/contract/input/parts';
import { structureOf } from '@/judge/contract/input/structure-of';
import { formatInput, parseInput } from '@/judge/contract/input/text-form';
import { functionOf, SPECS } from '../../support/specs';

const side = (name) => ({ name, type: 'int', min: 1, max: 5 });
const BOARD = {
  rules: functionOf([
    side('m'),
    side('n'),
    { name: 'board', type: 'string[]', size: ['m'], length: 'n', alphabet: 'ABCDE' },
  ]),
  example: '2\n2\n["BC","DE"]',
};
const IMAGE = {
  rules: functionOf([{ name: 'image', type: 'int[][]', size: ['n', 'n'], min: 0, max: 1 }], {
    n: { min: 1, max: 8, powerOfTwo: true },
  }),
  example: '[[1]]',
};

function inputOf({ rules, example }, text = example) {
  return { values: parseInput(text, rules), tuple: structureOf(rules) };
}

const structureIn = (spec, index = 0) => inputOf(spec).tuple.fields[index].structure;

/** What the editor's buttons offer for one parameter. */
function editsOf(input, index) {
  const { structure } = input.tuple.fields[index];
  const items = input.values[index];
  if (!Array.isArray(items)) return [];
  const allows = (size, count, direction) => stepFrom(count, size, direction) !== null;
  const [grows, shrinks] = [1, -1].map((way) =>
    allows(structure.size, lengthOf(items, structure), way),
  );
  const resize = (drafts) => () => withItems(input, [index], drafts);
  if (structure.kind === 'tree') {
    return layOutTree(items, () => grows).nodes.map(({ route, label }) =>
      resize(label === null ? withLeaf(items, route, structure) : withoutSubtree(items, route)),
    );
  }
  const edits = [
    ...(grows
      ? [resize([...items, structure.graph ? undefined : itemAfter(items, -1, structure)])]
      : []),
    ...(shrinks ? items.map((_, at) => resize(items.toSpliced(at, 1))) : []),
  ];
  const { graph } = structure;
  const count = graph ? countNodes(graph, input) : 0;
  for (let node = graph?.from; node < graph?.from + count; node++) {
    if (allows(graph.nodes, count, 1)) edits.push(() => withNeighbour(input, index, node));
    if (allows(graph.nodes, count, -1)) edits.push(() => withoutNode(input, index, node));
  }
  return edits;
}

describe.for(Object.entries({ ...SPECS, BOARD, IMAGE }))('editing %s', ([, spec]) => {
  const expectValid = (values) =>
    expect(parseInput(formatInput(values, spec.rules), spec.rules)).toEqual(values);

  test('adding and removing keep it valid, and are seldom refused', () => {
    const outcomes = [];
    const law = fc.property(fc.array(fc.nat(), { minLength: 4, maxLength: 10 }), (picks) => {
      let input = inputOf(spec);
      for (const pick of picks) {
        const edits = input.values.flatMap((_, index) => editsOf(input, index));
        const values = edits[pick % edits.length]();
        outcomes.push(values !== null);
        if (!values) continue;
        expectValid(values);
        expect(values).not.toEqual(input.values);
        input = { ...input, values };
      }
    });
    fc.assert(law, { numRuns: 6 });
    expect(outcomes.filter(Boolean).length / outcomes.length).toBeGreaterThan(0.5);
  });

  test('a size that is stepped up has that value', () => {
    const input = inputOf(spec);
    for (const size of sizesOf(input)) {
      const next = stepFrom(size.current, size, 1);
      const values = withSize(input, size.name, next);
      expectValid(values);
      expect(sizesOf({ ...input, values })).toContainEqual({ ...size, current: next });
    }
  });
});

test('resizing keeps the cells that still fit', () => {
  expect(withSize(inputOf(BOARD), 'n', 3)).toEqual([2, 3, ['BCA', 'DEA']]);
  expect(withSize(inputOf(BOARD), 'm', 1)).toEqual([1, 2, ['BC']]);
});

test('the size follows whichever array is changed, and the bounds that name it follow too', () => {
  expect(withItems(inputOf(SPECS.linePerItem), [2], ['yy'])).toEqual([1, [4], ['yy']]);
  expect(withItems(inputOf(SPECS.list), [0], [1, 3])).toEqual([[1, 3], 2]);
});

test('a new element of a permutation is the next number', () => {
  const input = inputOf(SPECS.permutation);
  const added = itemAfter([2, 3, 1], 2, structureIn(SPECS.permutation));
  expect(withItems(input, [0], [2, 3, 1, added])).toEqual([[2, 3, 1, 4]]);
});

test('a search tree makes room for a new leaf', () => {
  const input = inputOf(SPECS.searchTree, '[2,1,3]\n1');
  const order = withLeaf([2, 1, 3], '01', structureIn(SPECS.searchTree));
  expect(withItems(input, [0], order)).toEqual([[3, 1, 4, null, 2], 1]);
});

test('a node goes with its edges, and later nodes move up', () => {
  const input = inputOf(SPECS.weightedBeforeItsNodes, '[[1,2,5],[3,1,6],[3,2,7]]\n3\n3');
  expect(withoutNode(input, 0, 2)).toEqual([[[2, 1, 6]], 2, 2]);
  expect(withNeighbour(inputOf(SPECS.treeOfEdgesOnStdin), 1, 1)).toEqual([
    4,
    [
      [1, 2],
      [3, 2],
      [1, 4],
    ],
  ]);
});

test('what is typed stays though it breaks a rule, and does not stop the next edit', () => {
  const input = inputOf(SPECS.sortedDistinct);
  const typed = readTypedCell('1x', structureIn(SPECS.sortedDistinct).item);
  const values = withValue(input, [0, 1], typed);
  expect(values).toEqual([[-3, '1x', 7]]);
  expect(withItems({ ...input, values }, [0], [-3, '1x'])).toEqual([[-3, 0]]);
});

test.each(['a\tb\tc\r\nd\te\ta\r\n', 'A,B,C\nD,E,A', 'A B C\nD E A', 'ABC\nDEA', '["ABC","DEA"]'])(
  'the pasted grid %j brings its sizes with it',
  (pasted) => {
    const board = readPasted(pasted, structureIn(BOARD, 2));
    expect(withValue(inputOf(BOARD), [2], board)).toEqual([2, 3, ['ABC', 'DEA']]);
  },
);

test('pasted digits are cells only where a cell has one digit, and columns keep their types', () => {
  expect(readPasted('01\n10', structureIn(IMAGE))).toEqual([
    [0, 1],
    [1, 0],
  ]);
  expect(readPasted('45', structureIn(SPECS.sortedDistinct))).toBeNull();
  expect(readPasted('3\tab', structureIn(SPECS.mixedColumnsOnStdin, 1))).toEqual([[3, 'ab']]);
});
