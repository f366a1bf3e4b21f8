import '../../support/seed';
import { inspect } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findDifferences } from '@/app/_components/pictures/drawing/differences';
import { drawCase } from '@/app/_components/pictures/drawing/draw-case';
import { layOutGraph } from '@/app/_components/pictures/drawing/graph-layout';
import { layOutIntervals } from '@/app/_components/pictures/drawing/interval-layout';
import { findFirstDifference } from '@/app/_components/pictures/drawing/text-differences';
import { layOutTree } from '@/app/_components/pictures/drawing/tree-layout';
import { sceneAt, startOf } from '@/app/_components/replay/scene';
import { compareAnswers } from '@/judge/checkers/compare';
import { levelOrderOf } from '@/judge/contract/binary-tree';
import { excerpt } from '@/judge/contract/excerpt';
import { formatInput } from '@/judge/contract/input/text-form';
import { TYPE_NAMES, typeNamed } from '@/judge/contract/value-type';
import { examplesOf } from '@/judge/counterexample/examples';
import { functionOf, SPECS } from '../../support/specs';

const digit = fc.integer({ min: 0, max: 3 });
const trees = fc
  .letrec((tie) => ({
    node: fc.option(fc.record({ value: digit, left: tie('node'), right: tie('node') }), {
      maxDepth: 5,
    }),
  }))
  .node.map(levelOrderOf);

function returning(returns, rule = {}, { call, ...rules } = SPECS.tree.rules) {
  return { ...rules, call: { ...call, returns }, comparison: { rule: 'values', ...rule } };
}

const textOf = (drawing) => inspect(drawing, { depth: null });

const drawWrong = (rules, expected, actual, input = '[1]') =>
  drawCase({ input, expected, actual, isWrong: true }, rules);

describe('inputs', () => {
  const firstPictureOf = ({ rules, example }) => {
    const { input, calls } = drawCase({ input: example, isWrong: false }, rules);
    return calls
      ? 'calls'
      : input?.fields.find(({ drawing }) => drawing.kind !== 'scalar').drawing.kind;
  };

  test('each gets the picture that suits its spec', () => {
    const kinds = Object.entries(SPECS).map(([name, spec]) => [name, firstPictureOf(spec)]);
    expect(Object.fromEntries(kinds)).toMatchObject({
      characters: 'grid',
      threeDimensions: 'stack',
      sortedDistinct: 'array',
      intervals: 'intervals',
      columns: 'table',
      list: 'list',
      sortedLists: 'stack',
      tree: 'tree',
      weightedBeforeItsNodes: 'graph',
      calls: 'calls',
      countedCases: 'cases',
      casesToSentinel: 'table',
      commands: 'table',
      rowLengths: 'stack',
    });
  });

  test.for(Object.entries(SPECS))('small ones of %s are drawn', ([, { rules }]) => {
    for (const values of examplesOf(rules, { count: 6, seed: 1 })) {
      const { input, calls } = drawCase(
        { input: formatInput(values, rules), isWrong: false },
        rules,
      );
      expect(calls ?? input).toBeTruthy();
      expect(textOf(input)).not.toMatch(/NaN|Infinity/);
    }
  });

  test.for(['tree', 'list', 'int[]'])('a %s of 100,000 stays text', (type) => {
    const rules = functionOf([{ name: 'large', type, size: [{ min: 0, max: 100_000 }] }]);
    const text = JSON.stringify(Array(100_000).fill(1));
    expect(
      drawWrong(returning(type, {}, rules), text, text.replace(/1]$/, '2]'), text),
    ).toMatchObject({
      input: null,
      answers: [null, null],
      legend: [{ key: 'first', params: { expected: '1', actual: '2' } }],
    });
  });
});

describe('layouts', () => {
  const leastDistanceIn = (nodes) =>
    Math.min(
      ...nodes.flatMap((one, at) =>
        nodes.slice(at + 1).map(({ x, y }) => Math.hypot(x - one.x, y - one.y)),
      ),
    );
  const areInside = (points, { width, height }) =>
    points.every(({ x, y }) => x > 0 && x < width && y > 0 && y < height);

  test('a child is below its parent and on its own side, and no nodes touch', () => {
    const law = fc.property(trees, fc.boolean(), (order, showsFree) => {
      const layout = layOutTree(order, () => showsFree);
      const { nodes } = layout;
      const count = order.filter((value) => value !== null).length;
      expect(nodes).toHaveLength(showsFree ? 2 * count + 1 : count);
      for (const { route, x, y } of nodes.slice(1)) {
        const parent = nodes.find((each) => each.route === route.slice(0, -1));
        expect([Math.sign(x - parent.x), y > parent.y]).toEqual([
          route.endsWith('0') ? -1 : 1,
          true,
        ]);
      }
      expect(leastDistanceIn(nodes)).toBeGreaterThan(layout.nodeWidth);
      expect(areInside(nodes, layout)).toBe(true);
    });
    fc.assert(law);
  });

  test('every node and edge of a graph has its own place: loops, parallel edges and isolated nodes too', () => {
    const node = fc.integer({ min: 1, max: 6 });
    const edges = fc.array(fc.tuple(node, node, digit), { maxLength: 12 });
    const law = fc.property(edges, fc.boolean(), (rows, directed) => {
      const layout = layOutGraph(rows, 8, { from: 1, directed });
      expect(layout.nodes.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
      expect(layout.edges.map(({ from, to, label }) => [from, to, Number(label)]).sort()).toEqual(
        rows.toSorted(),
      );
      expect(new Set(layout.edges.map(({ path }) => path)).size).toBe(rows.length);
      for (const { to, path } of layout.edges) {
        const [x, y] = path.split(/[ C]/).slice(-2).map(Number);
        const target = layout.nodes[to - 1];
        expect(Math.abs(Math.hypot(x - target.x, y - target.y) - layout.radius)).toBeLessThan(1);
      }
      expect(leastDistanceIn(layout.nodes)).toBeGreaterThan(2 * layout.radius);
      expect(areInside([...layout.nodes, ...layout.edges], layout)).toBe(true);
    });
    fc.assert(law);
  });

  test('intervals give up their scale rather than seem to touch', () => {
    const { isToScale, bars } = layOutIntervals([
      [0, 1],
      [2, 10n ** 18n],
    ]);
    expect(isToScale).toBe(false);
    expect(bars[1].left - bars[0].right).toBeGreaterThan(5);
    expect(
      layOutIntervals([
        [0, 1],
        [2, 8],
      ]).isToScale,
    ).toBe(true);
  });
});

describe('differences', () => {
  const rows = fc.array(fc.array(digit, { maxLength: 2 }), { maxLength: 3 });
  const rule = fc.record(
    { anyOrder: fc.boolean(), anyOrderWithin: fc.boolean(), tolerance: fc.constant(0.4) },
    { requiredKeys: [] },
  );

  test.for([
    ['int[][]', rows],
    ['list[]', rows],
    [
      'float[]',
      fc.array(
        digit.map((each) => each / 3),
        { maxLength: 4 },
      ),
    ],
    ['tree', trees],
  ])('two of %s differ just when the judge says so', ([type, answers]) => {
    const pairs = answers.chain((one) => {
      const reordered = one
        .toReversed()
        .map((row) => (Array.isArray(row) ? row.toReversed() : row));
      return fc.tuple(
        fc.constant(one),
        fc.oneof(answers, fc.constant(type === 'tree' ? one : reordered)),
      );
    });
    const law = fc.property(pairs, rule, ([expected, actual], chosen) => {
      const texts = [actual, expected].map((each) => JSON.stringify(each));
      const { verdict } = compareAnswers(...texts, returning(type, chosen));
      expect(findDifferences(expected, actual, typeNamed(type), chosen).length === 0).toBe(
        verdict === 'AC',
      );
    });
    fc.assert(law, { numRuns: 400 });
  });

  test.each([
    [
      'int[]',
      {},
      '[1,2,3]',
      '[1,"2"]',
      [{ key: 'first', params: { place: '[1]', actual: '"2"' } }],
    ],
    ['float[]', { tolerance: 0.01 }, '[1,2]', '[1.001,3]', [{ params: { place: '[1]' } }]],
    [
      'int[][]',
      {},
      '[[1,2],[3,4]]',
      '[[1,0],[0,4]]',
      [{ key: 'cells', params: { count: 2, row: 1, column: 2 } }],
    ],
    [
      'int[][]',
      {},
      '[[1,2],[3,4]]',
      '[[1,2],[3]]',
      [{ key: 'firstMissing', params: { place: '[1][1]' } }],
    ],
    [
      'string[]',
      {},
      '["ab","cd"]',
      '["ab","cx"]',
      [{ key: 'cells', params: { row: 2, column: 2 } }],
    ],
    ['list', {}, '[1]', '[1,5,6]', [{ key: 'firstExtra', params: { place: '[1]', actual: '5' } }]],
    ['list', {}, '[1]', '<cyclic list>', []],
    [
      'list[]',
      {},
      '[[1]]',
      '[<cyclic list>]',
      [{ params: { place: '[0]', actual: 'cyclic list' } }],
    ],
    [
      'tree',
      {},
      '[1,2,3,null,4]',
      '[1,2,3,null,null,4]',
      [{ key: 'firstMissing', params: { place: 'root.left.right' } }],
    ],
    [
      'int[]',
      { anyOrder: true },
      '[1,2,2]',
      '[2,1]',
      [{ key: 'missing', params: { values: '2' } }],
    ],
    [
      'int[][]',
      { anyOrder: true, anyOrderWithin: true },
      '[[1,2],[3]]',
      '[[3],[2,1],[1,2]]',
      [{ key: 'extra', params: { values: '[1,2]' } }],
    ],
    ['int[]', { rule: 'checker' }, '[1]', '[2]', []],
  ])('%s under %j: %s against %s', (type, chosen, expected, actual, legend) => {
    expect(drawWrong(returning(type, chosen), expected, actual).legend).toMatchObject(legend);
  });

  test('an answer that was cut short is compared only as far as it goes', () => {
    const long = (second) => excerpt(JSON.stringify([1, second, ...Array(50_000).fill(123)]));
    const legendOf = (chosen, second) =>
      drawWrong(returning('int[]', chosen), long(2), long(second)).legend;
    expect(legendOf({}, 10)).toMatchObject([{ params: { place: '[1]', actual: '10' } }]);
    expect(legendOf({}, 2)).toEqual([]);
    expect(legendOf({ anyOrder: true }, 10)).toEqual([]);
  });

  test('the first wrong call is the first whose result the rule refuses', () => {
    const rules = {
      ...SPECS.callsWithNoParameters.rules,
      comparison: { rule: 'values', anyOrder: true },
    };
    const input = '["Trie","words","words","words"]\n[[],[],[],[]]';
    const { calls, legend } = drawWrong(
      rules,
      '[null,["a","b"],["a"],[]]',
      '[null,["b","a"],[],["c"]]',
      input,
    );
    expect(calls).toMatchObject({
      calls: ['Trie()', 'words()', 'words()', 'words()'],
      firstWrong: 2,
    });
    expect(legend).toMatchObject([
      { params: { number: 2 } },
      { key: 'missing', params: { values: '"a"' } },
    ]);
  });

  test('whatever a program returns can be shown', () => {
    const leaf = fc.constantFrom(
      '1',
      '2.5',
      '"a"',
      '"ab"',
      '""',
      'null',
      'None',
      'true',
      '<map>',
      '9'.repeat(20),
    );
    const { text } = fc.letrec((tie) => ({
      text: fc.oneof(
        { maxDepth: 3 },
        leaf,
        fc.array(tie('text'), { maxLength: 3 }).map((items) => `[${items}]`),
      ),
    }));
    const answer = fc.oneof(
      text,
      text.map((whole) => `${whole.slice(0, -2)}…`),
    );
    const specs = fc.constantFrom(SPECS.intervals, SPECS.tree, SPECS.calls);
    const law = fc.property(
      fc.constantFrom(...TYPE_NAMES),
      rule,
      specs,
      answer,
      answer,
      (type, chosen, spec, expected, actual) => {
        const drawing = drawWrong(
          returning(type, chosen, spec.rules),
          expected,
          actual,
          spec.example,
        );
        expect(textOf(drawing)).not.toContain('NaN');
      },
    );
    fc.assert(law, { numRuns: 600 });
  });
});

test.each([
  [{ rule: 'values' }, 'X0110', 'X0100', ['1', '0']],
  [{ rule: 'values' }, 'ab', 'ab ', ['', ' ']],
  [{ rule: 'tokens' }, '9\n17\n', '9 18', ['17', '18']],
  [{ rule: 'tokens' }, 'YES 1', 'yes', ['1', '']],
  [{ rule: 'tokens', absoluteTolerance: 0.1 }, '1.0 2', '1.05 3', ['2', '3']],
  [{ rule: 'lines' }, 'a\nb c\n', 'a  \nb  c', [' ', '  ']],
])('under %j, %j and %j first differ in %j', (comparison, expected, actual, parts) => {
  const spans = findFirstDifference(expected, actual, comparison);
  expect(
    [expected, actual].map((text, index) => text.slice(spans[index].start, spans[index].end)),
  ).toEqual(parts);
});

test('moves happen at one moment, and a frame that points outside the grid changes nothing', () => {
  const frames = [
    {
      move: [
        [0, 0, 0, 1],
        [0, 1, 0, 2],
      ],
      append: 'x',
    },
    {
      set: [
        [7, 0, 'Z'],
        [0, 7, 'Z'],
      ],
      append: 'y',
    },
  ];
  const replay = { grid: ['ABC'], frames };
  const start = startOf(replay);
  expect(sceneAt(replay, start, 1)).toMatchObject({ rows: [[null, 'A', 'B']], answer: 'xy' });
  expect(start).toEqual([['A', 'B', 'C']]);
});
