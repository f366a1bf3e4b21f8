import { describe, expect, test } from 'vitest';
import { drawCase } from '@/app/_components/pictures/drawing/draw-case';
import { answerOrigin } from '@/app/_components/stepper/reading/answer-origin';
import { firstWrongPartOf } from '@/app/_components/stepper/reading/first-wrong';
import { lastChange, lastPrint, lastWrite } from '@/app/_components/stepper/reading/last-write';
import { findChange, findLineRun, findStepOver } from '@/app/_components/stepper/reading/moves';
import { pairMarks } from '@/app/problems/[slug]/results/pair-marks';
import { played } from '../../support/played-recording';
import { rulesOf, SPECS } from '../../support/specs';

const GRID = {
  name: 'grid',
  type: 'int[][]',
  size: [
    { min: 0, max: 9 },
    { min: 0, max: 9 },
  ],
};
const returning = (returns) =>
  rulesOf({ mode: 'function', name: 'solve', returns }, { parameters: [GRID] });
const IN_PLACE = rulesOf(
  { mode: 'in-place', name: 'solve', parameter: 'grid' },
  { parameters: [GRID] },
);

const told = (run, origin) =>
  [origin.kind, run.lineAt(origin), origin.from, origin.to].filter((part) => part !== undefined);
const follow = (run, rules, actual, path, input = '[[1]]') =>
  told(run, answerOrigin(run, rules, { input, actual }, path));
const variable = (name, depth = 1, frameId = 1) => ({ depth, frameId, name, fields: [] });
const solving = (body, options?) =>
  played((tools) => tools.call('Solution.solve', () => body(tools)), options);

describe('a part of an answer', () => {
  test('in place, it is followed in the argument, whatever its name and wherever that points later', () => {
    const run = solving(({ at, leave, call }) => {
      const [sizes, m] = [
        [2, 2],
        [
          [1, 2],
          [3, 4],
        ],
      ];
      at(2, { sizes, m });
      m[0][0] = 7;
      at(3);
      call('eight', () => [at(9), leave(9, 8)]);
      m[0][0] = 8;
      at(4);
      m[1].reverse();
      at(5);
      at(6, {
        m: [
          [0, 0],
          [0, 0],
        ],
      });
      leave(6);
    });
    const at = (...path) => follow(run, IN_PLACE, '[[8,2],[4,3]]', path);
    expect(at(0, 0)).toEqual(['replaced', 3, '7', '8']);
    expect(at(1, 1)).toEqual(['replaced', 4, '4', '3']);
    expect(at(0, 1)).toEqual(['given', 2, '2']);
    expect(at(2, 0)).toEqual(['absent', 6, '']);
    expect(follow(run, IN_PLACE, '[[5,5],[5,5]]', [0, 0])).toEqual(['lost', 6]);
  });

  test('a returned one goes back to where its row was filled, made or moved', () => {
    const run = solving(({ at, leave }) => {
      const [rows, row] = [
        [[5], [6]],
        [0, 0],
      ];
      at(2);
      at(3, { rows });
      at(4, { row });
      row[1] = 9;
      at(5);
      rows.push(row);
      at(6);
      [rows[0], rows[1]] = [rows[1], rows[0]];
      at(7);
      row.push(1);
      at(8);
      leave(8, rows);
    });
    const at = (...path) => follow(run, returning('int[][]'), '[[6],[5],[0,9,1]]', path);
    expect(at(2, 1)).toEqual(['replaced', 4, '0', '9']);
    expect(at(2, 0)).toEqual(['made', 3, '0']);
    expect(at(2, 2)).toEqual(['added', 7, '1']);
    expect(at(0, 0)).toEqual(['replaced', 6, '5', '6']);
  });

  test('a node goes back to the link that put it there, or to where it was made', () => {
    const run = solving(({ at, leave }) => {
      const leaf = (val) => ({ val, left: null, right: null });
      const [root, made] = [{ ...leaf(1), left: leaf(2) }, leaf(3)];
      at(2, { root });
      at(3, { made });
      root.right = root.left;
      at(4);
      root.left = null;
      root.right.left = made;
      at(5);
      leave(5, root);
    });
    const at = (...path) => follow(run, returning('tree'), '[1,null,2,3]', path);
    expect([at(), at(1), at(1, 0)]).toEqual([
      ['returned', 5, 'Object(1)'],
      ['linked', 3, '2'],
      ['made', 2, '3'],
    ]);
  });

  test('a character is followed in its string', () => {
    const run = solving(({ at, leave }) => {
      const board = ['ab', 'cd'];
      at(2, { board });
      board[1] = 'xd';
      at(3);
      board[1] = 'xy';
      at(4);
      leave(4, board);
    });
    expect(follow(run, returning('string[]'), '["ab","xy"]', [1, 0])).toEqual([
      'replaced',
      2,
      '"c"',
      '"x"',
    ]);
  });

  test('a plain value ends at its return, and a cut recording claims nothing', () => {
    const body = ({ at, leave }) => [at(2), leave(2, 42)];
    expect(follow(solving(body), returning('int'), '42', [])).toEqual(['returned', 2, '42']);
    expect(follow(solving(body, { cut: 'steps' }), returning('int'), '42', [])).toEqual(['cut', 2]);
    const helperOnly = played(({ call, ...tools }) => call('helper', () => body(tools)));
    expect(follow(helperOnly, returning('int'), '43', [])).toEqual(['lost', 2]);
  });

  test('the part of a long array that was left out is not followed', () => {
    const long = Array(300).fill(0);
    const run = solving(({ at, leave }) => [at(2), leave(2, long)]);
    expect(follow(run, returning('int[]'), JSON.stringify(long), [100])).toEqual(['unrecorded', 2]);
  });

  test("a class's result is its own call's, after the learner's own calls and before a destructor", () => {
    const method = { name: 'top', returns: 'int' };
    const rules = rulesOf(
      { mode: 'class', name: 'Box', calls: { min: 0, max: 9 }, methods: [method] },
      { parameters: [] },
    );
    const run = played(({ call, at, leave }) =>
      ['boxTop', 'boxCreate', 'boxTop', 'boxTop', 'boxFree'].forEach((name, index) =>
        call(name, () => [at(1), leave(1, index)]),
      ),
    );
    const at = (number) =>
      follow(run, rules, '[null,2,3]', [number], '["Box","top","top"]\n[[],[],[]]');
    expect([at(1), at(2)]).toEqual([
      ['returned', 1, '2'],
      ['returned', 1, '3'],
    ]);
  });

  test.for([
    [returning('int[][]'), '[[1,2],[3,4]]', '[[1,2],[0,4]]', [1, 0]],
    [returning('int[][]'), '[[1],[3,4]]', '[[1],[3,5]]', [1, 1]],
    [returning('tree'), '[1,2,3]', '[1,2,4]', [1]],
    [SPECS.linePerItem.rules, '1 2 3', '1 2 4', [4]],
    [returning('int'), '1', '2', undefined],
  ])(
    'the first wrong one is where its picture has a mark: %#',
    ([rules, expected, actual, path]) => {
      expect(
        firstWrongPartOf(drawCase({ input: '', expected, actual, isWrong: true }, rules)),
      ).toEqual(path);
    },
  );
});

test('a field goes back to the earlier call that changed it', () => {
  const self = { size: 0, items: [] };
  const run = played(({ call, at, leave }) => {
    call('push', () => [at(2, { self }), self.items.push(4), at(3), self.size++, leave(3)]);
    call('top', () => at(5, { self }));
  });
  const origins = ['size', 'items'].map((field) =>
    lastChange(run, run.last, { ...variable('self', 1, 2), fields: [field] }),
  );
  expect(origins.map((origin) => told(run, origin))).toEqual([
    ['replaced', 3, '0', '1'],
    ['altered', 2],
  ]);
});

describe('output', () => {
  const printing = (ending, options = {}) =>
    played(
      (tools) => {
        const { at, call, leave, print } = tools;
        at(1);
        call('f', () => [at(8), print('in'), at(9), leave(9, 5)]);
        print('5\n');
        at(2);
        ending(tools);
      },
      { isCalled: false, ...options },
    );
  const at = (run, offset) => told(run, lastPrint(run, offset));

  test('belongs to the line that printed it, which after a return is the caller', () => {
    const run = printing(({ leave, print }) => [leave(2), print('late')]);
    expect([1, 2, 5, 8].map((offset) => at(run, offset))).toEqual([
      ['printed', 8, 'in'],
      ['printed', 1, '5\n'],
      ['printedLate', 2, 'late'],
      ['notPrinted', 2],
    ]);
  });

  test('after the last step belongs to its line, unless the recording was cut there', () => {
    const exits = ({ print }) => print('bye');
    expect(at(printing(exits), 4)).toEqual(['printed', 2, 'bye']);
    expect(at(printing(exits, { cut: 'size' }), 4)).toEqual(['cut', 2]);
  });
});

describe('no line is named for a change', () => {
  test('across a call that was left without a return', () => {
    const run = solving(({ at, call }) => {
      const seen = [0];
      at(2, { seen });
      call('throws', () => at(8));
      seen[0] = 1;
      at(4);
    });
    expect(lastWrite(run, run.last, { id: 0, keys: [0] })).toEqual({
      kind: 'unseen',
      step: 2,
      depth: 1,
      place: { id: 0, keys: [0] },
    });
  });

  test('that was made while its frame was too far out to be watched', () => {
    const run = solving(({ at, call, leave }) => {
      const seen = [0];
      const descend = (left) =>
        call('descend', () => [at(5), left > 0 ? descend(left - 1) : seen[0]++, leave(6)]);
      at(2, { seen });
      descend(25);
      at(3);
    });
    expect(lastWrite(run, run.last, { id: 0, keys: [0] }).kind).toBe('unseen');
    expect(lastChange(run, run.last, variable('seen')).kind).toBe('unseen');
  });
});

describe('moving', () => {
  const run = solving(({ at, call, leave }) => {
    const rows = [[0]];
    at(2, { rows, n: 1 });
    at(3, { n: 2 });
    call('solve', () => [at(2, { n: 7 }), at(3, { n: 8 }), leave(3)]);
    at(4);
    rows[0][0] = 1;
    at(3, { n: 3 });
    leave(3);
  });

  test('to a line passes over its returns, and over a call stays in this one', () => {
    expect([1, 3, 6].map((from) => findLineRun(run, from, 1, 3))).toEqual([3, 6, null]);
    expect(findLineRun(run, 6, -1, 2)).toBe(2);
    expect([findStepOver(run, run.at(1), 1), findStepOver(run, run.at(5), -1)]).toEqual([5, 1]);
  });

  test("to a change keeps to one call's variable, and sees into its value", () => {
    expect([0, 1, 6].map((from) => findChange(run, from, 1, variable('n')))).toEqual([1, 6, null]);
    expect([7, 6, 1, 0].map((from) => findChange(run, from, -1, variable('n')))).toEqual([
      6,
      1,
      0,
      null,
    ]);
    expect(findChange(run, 0, 1, variable('rows'))).toBe(6);
    expect(findChange(run, 3, 1, variable('n', 2, 2))).toBeNull();
    expect(told(run, lastChange(run, 7, variable('rows')))).toEqual(['altered', 4]);
    expect(told(run, lastChange(run, 5, variable('n')))).toEqual(['replaced', 2, '1', '2']);
  });

  test("each frame has its line, but the judge's call has no caller", () => {
    expect([2, 1, 0].map((depth) => run.lineAt({ step: 3, depth }))).toEqual([3, 3, null]);
    const crashed = solving(({ at, call, leave }) => [
      at(2),
      call('f', () => [at(5), leave(5, 0)]),
    ]);
    expect(crashed.lineAt(crashed.endAfterCrash())).toBe(2);
  });
});

test('a mark stands with the note or the log that says it, or else says it itself', () => {
  const [loop, warning, crash] = ['It never ends.', 'n is unset.', 'Segmentation…'].map(
    (text, line) => ({ line, text }),
  );
  const view = {
    notes: ['Too slow.', 'It never ends.'],
    noteKeys: [{}, {}],
    log: 'Segmentation fault',
    marks: [loop, warning, crash],
  };
  expect(pairMarks(view, ['느립니다.', '끝나지 않습니다.'])).toEqual({
    sentences: [
      { text: '느립니다.' },
      { text: '끝나지 않습니다.', mark: loop },
      { text: 'n is unset.', mark: warning },
    ],
    logMark: crash,
  });
});

test('equal warnings lead each to its own line', () => {
  const marks = [3, 7].map((line) => ({ line, text: 'Use ==.' }));
  const notes = marks.map(({ line, text }) => `Line ${line}: ${text}`);
  const { sentences } = pairMarks({ notes, noteKeys: marks, log: '', marks }, notes);
  expect(sentences.map(({ mark }) => mark.line)).toEqual([3, 7]);
});
