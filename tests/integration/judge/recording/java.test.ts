import { describe, expect, test } from 'vitest';
import { MAX_STEPS } from '@/judge/contract/recording/recording';
import { inFullRun } from '../../../support/full-run';
import { openJudge, usableLanguages } from '../open-judge';
import { QUEUE } from '../table/class-rows';
import { FLIP, SUM, task, withLimits } from '../table/tasks';
import { EVERY_CONSTRUCT, EVERY_VALUE } from './java-programs';
import { recordOn, stepThrough } from './support';

const judge = await openJudge({ onlyLanguages: ['java'] });
const step = (task, source) => stepThrough(judge, task, 'java', source);
const main = (body, members = '') =>
  `public class Main { ${members} public static void main(String[] args) {\n${body}\n} }`;

const REVERSE = task(
  { mode: 'function', name: 'reverse', returns: 'list' },
  [{ name: 'head', type: 'list', size: [{ min: 0, max: 9 }] }],
  [['[1,2]', '[2,1]']],
);

describe.runIf(usableLanguages(judge).length > 0).concurrent('Java', () => {
  test('a function has its lines, its variables and its answer', async () => {
    const { steps, returns, timeline, verdict } = await step(
      REVERSE,
      `class Solution {
        public ListNode reverse(ListNode head) {
          ListNode last = null, next;
          for (; head != null; head = next) {
            next = head.next;
            head.next = last; last = head;
          }
          return last;
        }
      }`,
    );
    expect([verdict, steps.map(({ line }) => line)]).toEqual(['AC', [3, 4, 5, 6, 4, 5, 6, 4, 8]]);
    expect(steps[1]).toMatchObject({ loop: [4, 7], calls: ['reverse'], globals: {} });
    expect(steps[2].variables).toEqual({ head: '{val:1,next:{val:2,next:null}}', last: 'null' });
    expect(steps[3].variables.next).toBe('{val:2,next:null}');
    const [{ line, index, returned, returns: id }] = returns;
    expect([line, returned]).toEqual([8, '{val:2,next:{val:1,next:null}}']);
    expect(timeline.frameAt(index).variables).toContainEqual(['last', id]);
  });

  test('every construct runs as it did, and only lines that ran have steps', async () => {
    const { steps, returns, recording } = await step(SUM, EVERY_CONSTRUCT);
    const lines = EVERY_CONSTRUCT.split('\n');
    const on = (text) => steps.filter(({ line }) => lines[line - 1].includes(text));
    expect([recording.cut, on('// never')]).toEqual([null, []]);
    expect(recording.output).toMatch(/text\tblock1005b-56\n$/);

    const tests = ['int i = 0, j', 'for (;;)', '++total % 4', 'late++ > 6', '+= 300', 'Turn turn'];
    const turns = tests.map((text) => on(text).filter(({ loop }) => loop).length);
    expect(turns).toEqual([3, 3, 3, 5, 3, 3]);
    expect(on('++total % 4')[0].loop).toEqual([47, 49]);
    expect(on('late = (int)')[0].variables).toEqual({ wide: `${2 ** 40}` });
    expect(on('super(empty')[0].variables).toEqual({ empty: 'false', n: '1' });
    expect(on('weight *= 2')[0].variables.this).toBe('{held:"up",weight:1.5}');
    expect(on('box.tag()')[0].variables.box).toBe('{w:2,h:0.5}');
    expect(on('sum[0] += n')[2]).toMatchObject({
      calls: ['lambda', 'solve', 'lambda'],
      variables: { sum: '[5]', n: '4' },
    });
    // The last call follows exceptions that left constructors, caught here and by the JDK.
    expect(on('static int say').at(-1).calls).toEqual(['lambda', 'solve', 'say']);
    expect(on('thread.join()')[0].index).toBeLessThan(on('try { solve()')[0].index);
    expect(returns.at(-1).globals).toMatchObject({ BASE: '7', total: '1005' });
  });

  test('values are shown as they are, and none of their code runs', async () => {
    const { steps, returns, timeline } = await step(SUM, EVERY_VALUE);
    const armed = steps.findLast(({ globals }) => globals.armed === 'true');
    expect(armed.globals).toEqual({ armed: 'true', 'Other.armed': '5' });
    expect(armed.variables).toEqual({
      small: '-1',
      large: '1099511627776',
      third: '0.1',
      half: '0.5',
      letter: "'\\''",
      flag: 'true',
      boxed: '7',
      nothing: 'null',
      text: JSON.stringify('가"\n😀\ud800'),
      cut: `"${'x'.repeat(200)}…`,
      builder: '"ab"',
      big: '100000000000000000000',
      huge: '<BigInteger of 1000 bits>',
      grid: '[[1,2],[9,4]]',
      row: '[9,4]',
      longer: `[${'0,'.repeat(40)}…]`,
      letters: "['a']",
      list: '[LEFT,{to:1,cost:2},{x:3,y:4},<lambda>]',
      deque: '[1,2]',
      heap: '[1,2]',
      sorted: '{3,2,1}',
      view: '<TreeSet>',
      keyed: '{5}',
      map: '{{next:…}:"v"}',
      entry: '{key:"k",value:5}',
      own: '{end:2}',
      wrapped: '<UnmodifiableList>',
      bits: '{0,2}',
    });
    const { grid, row } = Object.fromEntries(timeline.frameAt(armed.index).variables);
    expect(timeline.objectAt(armed.index, grid).items[1]).toBe(row);
    // The steps go on after the program has closed its output.
    expect(steps.slice(-2).map(({ output }) => output)).toEqual(['', '3\n']);
    expect(returns.at(-1)).toMatchObject({ returned: null, variables: { unset: '1' } });
  });

  test('a crash ends on its line, inside its calls', async () => {
    const { steps, returns, verdict } = await step(
      FLIP,
      `class Solution {
        int down(int n) {
          try (Scanner input = new Scanner("")) {
            return n == 0 ? 1 / n : down(--n);
          }
        }
        void flip(int[][] matrix) { matrix[0][0] = 7; int n = 2; down(n); }
      }`,
    );
    expect([verdict, returns]).toEqual(['RE', []]);
    expect(steps.at(-1)).toMatchObject({ line: 4, calls: ['flip', 'down', 'down', 'down'] });
  });

  test('a class shows its fields from call to call', async () => {
    const { returns } = await step(
      QUEUE,
      `class Queue {
        List<Integer> items = new ArrayList<>();
        Queue(int[] first) { for (int each : first) items.add(each); }
        void add(int value) { items.add(value); }
        List<Integer> all() { return items; }
      }`,
    );
    expect(returns.map((each) => [...each.calls, each.variables.this, each.returned])).toEqual([
      ['new Queue', '{items:[1]}', null],
      ['all', '{items:[1]}', '[1]'],
      ['add', '{items:[1,2]}', null],
      ['all', '{items:[1,2]}', '[1,2]'],
    ]);
  });

  test.for([
    [
      'ends later, and drops what it makes',
      main(
        'for (int i = 0; i < 6000; i++) {\nint[] made = new int[20000];\nmade[0]++; }\nSystem.out.print(3);',
      ),
      'AC',
    ],
    ...inFullRun(
      ['never ends', main('while (true);'), 'TLE'],
      ['recurses for ever', main('f(0);', 'static void f(int n) { f(n + 1); }'), 'RE'],
    ),
  ])('a program that %s is cut', async ([, source, expected]) => {
    const limits = { cpuMs: expected === 'TLE' ? 300 : 5000, memoryMb: 32 };
    const { recording, verdict } = await step(withLimits(SUM, limits), source);
    expect([verdict, recording.cut, recording.steps.length]).toEqual([
      expected,
      'steps',
      MAX_STEPS,
    ]);
  });

  test.for(inFullRun(4000))('a method of %d lines gets the reason', async (lines) => {
    const source = main(`int n = 0;\n${'n++;\n'.repeat(lines)}`);
    expect(await recordOn(judge, SUM, 'java', source)).toMatchObject({
      reason: { key: 'recording.unsupported' },
    });
  });
});
