import { describe, expect, test } from 'vitest';
import { MAX_STEPS } from '@/judge/contract/recording/recording';
import { inFullRun } from '../../../support/full-run';
import { openJudge } from '../open-judge';
import { QUEUE } from '../table/class-rows';
import { FLIP, SUM, TWICE, withLimits } from '../table/tasks';
import { recordOn, stepThrough } from './support';

const onlyLanguages = ['javascript', 'typescript'];
const native = await openJudge({ onlyLanguages });
const portable = await openJudge({ onlyLanguages, sandboxName: 'portable' });

const linesOf = (steps) => steps.map(({ line }) => line);
const on = (steps, line) => steps.filter((step) => step.line === line);

describe.concurrent.for([['Node', native], ...inFullRun(['QuickJS', portable])])(
  '%s',
  ([, judge]) => {
    const step = (task, source, language = 'javascript') =>
      stepThrough(judge, task, language, source);

    test('TypeScript keeps its lines and names, and an answer its identity', async () => {
      const { steps, returns, timeline } = await step(
        QUEUE,
        `import * as fs from 'fs';
interface Unused { size: number }
enum End { Front, Back }
declare const missing: number;
class Base<Item> { #added = 0; count() { this.#added++; } }
export default class Queue extends Base<number> {
  constructor(private items: number[], readonly end = End.Back) {
    super();
  }
  add = <Item,>(value: Item): number =>
    this.items.push(value as number);
  all(): number[];
  all(_unused?: Unused): number[] {
    this.count();
    return fs && this.items!;
  }
}`,
        'typescript',
      );
      expect(linesOf(steps)).toEqual([8, 14, 5, 15, 11, 14, 5, 15]);
      expect(steps[0].variables).toEqual({ items: '[1]', end: '1' });
      expect(steps[4]).toMatchObject({ calls: ['add'], variables: { value: '2' } });
      expect(steps.at(-1).variables.this).toBe('{items:[1,2],end:1,#added:2}');
      expect(steps.at(-1).globals).toEqual({});
      const last = returns.at(-1);
      const [[, self]] = timeline.frameAt(last.index).variables;
      expect(timeline.objectAt(last.index, self)).toMatchObject({
        type: 'Queue',
        items: { 0: last.returns },
      });
      expect([returns[0].line, returns[0].returned, last.line]).toEqual([9, null, 15]);
    });

    test('a variable shows where it can be read, once it has a value', async () => {
      const { steps, returns } = await step(
        TWICE,
        `const limit = 5
function twice(n) {
  const peek = () => [late, n]
  let x = 1, { a, b: [c = 3, ...d] } = { a: 2, b: [] }
  {
    count = 0
    const x = 'inner'
    var hoisted = x
  }
  switch (n) {
    case 0: let skipped = 0
    case 1: count++
  }
  try { peek() } catch (error) { count++ }
  const late = undefined
  for (let i = 0; ((k) => {
    return k < 1 })(i); i++);
  return n * 2
}`,
      );
      const own = { n: '1', a: '2', c: '3', d: '[]' };
      expect(on(steps, 4)[0].variables).toEqual({ n: '1' });
      expect(on(steps, 6)[0].variables).toEqual(own);
      expect(on(steps, 8)[0].variables).toEqual({ ...own, x: '"inner"' });
      expect(on(steps, 12)[0].variables).toEqual({ ...own, x: '1', hoisted: '"inner"' });
      expect(on(steps, 3)[0].variables).toEqual({ n: '1' });
      expect(on(steps, 14).at(-1)).toMatchObject({
        calls: ['twice'],
        variables: { error: '<ReferenceError>' },
      });
      expect(steps.at(-1).variables.late).toBe('undefined');
      expect(steps.at(-1).globals).toEqual({ limit: '5', count: '2' });
      expect(returns.map(({ returned }) => returned)).toEqual(['true', 'false', '2']);
    });

    test('every loop has a step before each of its tests', async () => {
      const { steps } = await step(
        SUM,
        `let n = 0
outer: for (const key in { a: 1, b: 2 })
  for (;;)
    try { continue outer }
    finally { n++ }
do
  n--
while (n > 0)
for (let i = 0; i < 2; i++) if (i) break; else continue
while (n < 1) n++`,
      );
      expect(linesOf(steps)).toEqual([
        1, 2, 3, 4, 5, 2, 3, 4, 5, 2, 7, 8, 7, 8, 9, 9, 9, 9, 9, 9, 10, 10, 10,
      ]);
      const tests = steps.filter(({ loop }) => loop);
      expect(tests.map(({ loop }) => loop.join('-')).join(' ')).toBe(
        '2-5 3-5 2-5 3-5 2-5 6-8 6-8 9-9 9-9 10-10 10-10',
      );
      expect(on(steps, 2).map(({ variables }) => variables.key)).toEqual([undefined, '"a"', '"b"']);
    });

    test('the stack follows callbacks, generators, exceptions and await', async () => {
      const { steps, returns, verdict } = await step(
        SUM,
        `import { createInterface } from 'node:readline';
function* pair() {
  yield
  yield* [2]
}
function guarded(fails) {
  try { return [2, 1].sort((a, b) => a - b) }
  finally { if (fails) throw 0 }
}
async function later(line) {
  await Promise.reject(0).catch(() => null);
  return [line].map((text) => {
    return Number(text) })[0];
}
const all = [...pair(), guarded(false)];
try { guarded(true) } catch {}
let sum = 0;
for await (const line of createInterface({ input: process.stdin }))
  sum += await later(line);
setTimeout(() => process.stdout.write('' + sum));`,
      );
      const callsOn = (line) => on(steps, line).map(({ calls }) => calls.join());
      expect(verdict).toBe('AC');
      expect([3, 4, 7, 13, 20].map(callsOn)).toEqual([
        ['pair'],
        ['pair'],
        ['guarded', 'guarded'],
        ['later,<anonymous>', 'later,<anonymous>'],
        ['', '<anonymous>'],
      ]);
      const fromGuarded = on(returns, 7);
      expect(fromGuarded.map(({ returned }) => returned)).toEqual(['[1,2]']);
      expect(fromGuarded[0].index).toBe(on(steps, 8)[0].index + 1);
      expect([steps.at(-1), returns.at(-1)]).toMatchObject([
        { output: '' },
        { depth: 0, output: '3', globals: { all: '[undefined,2,[1,2]]', sum: '3' } },
      ]);
    });

    test('readline callbacks are calls, and an exit is the last step', async () => {
      const { steps, returns } = await step(
        SUM,
        `'use strict'
const lines = [], readline = require('readline')
readline.createInterface({ input: process.stdin })
  .on('line', (line) => lines.push(+line))
  .on('close', function () {
    console.log('합', lines[0] + lines[1])
    process.exit()
  })
return`,
      );
      expect(linesOf(steps)).toEqual([2, 3, 9, 4, 4, 6, 7]);
      expect(linesOf(returns)).toEqual([4, 4]);
      expect(steps.slice(-2).map(({ output }) => output)).toEqual(['', '합 3\n']);
      expect(steps.at(-1).globals).toEqual({ lines: '[1,2]' });
    });

    test('objects keep their identity, and none of their code runs', async () => {
      const { steps, timeline } = await step(
        FLIP,
        `function flip(matrix) {
  const fail = () => process.exit(1);
  function Point() { this.x = -0; this.move = fail; }
  const row = matrix[0], node = new ListNode(1), point = new Point();
  const traps = { get: fail, getPrototypeOf: fail, ownKeys: fail, getOwnPropertyDescriptor: fail };
  const wary = [{ get a() { fail(); }, toString: fail, toJSON: fail, b: 1 }, new Proxy([], traps),
    Object.create(Proxy.revocable({}, traps).proxy), Object.defineProperty([], 0, { get: fail })];
  const seen = new Map([['a"', new Set([1n])], [row, Int8Array.of(-1)]]);
  const others = [new Date(), /a/, seen.keys(), Object.create(Map.prototype), fail, 'é'.repeat(201)];
  const queue = new Queue([1, 2, 3]), deque = new Deque([2, 3]), heap = new MinPriorityQueue();
  queue.dequeue(); deque.pushFront(1).pushFront(0).popBack(); heap.enqueue(5).enqueue(4);
  node.next = node; row[0] = true; JSON.stringify = Object.keys = null;
  const long = [...Array(1000).keys()];
  matrix.reverse();
}`,
      );
      const last = steps.at(-1);
      expect(last.variables).toEqual({
        matrix: '[[true,2,3],[4,5,6]]',
        row: '[true,2,3]',
        node: '{val:1,next:…}',
        point: '{x:-0}',
        traps: '{}',
        wary: '[{b:1},<Proxy>,<Proxy>,[undefined]]',
        seen: '{"a\\"":{1n},[true,2,3]:[-1]}',
        others: `[<Date>,<RegExp>,<Map Iterator>,<Map>,<function>,"${'é'.repeat(200)}…]`,
        queue: '[2,3]',
        deque: '[0,1,2]',
        heap: '[4,5]',
        long: `[${[...Array(40).keys()].join()},…]`,
      });
      const cells = Object.fromEntries(timeline.frameAt(last.index).variables);
      const objectOf = (name) => timeline.objectAt(last.index, cells[name]);
      expect(objectOf('matrix').items[0]).toBe(cells.row);
      expect(['point', 'heap'].map((name) => objectOf(name).type)).toEqual([
        'Point',
        'MinPriorityQueue',
      ]);
    });

    test('a crash ends on its line, inside its calls', async () => {
      const source = 'const down = (n) =>\n  n ? down(n - 1) : null.x;\ndown(2)';
      const { steps, returns, verdict } = await step(SUM, source);
      expect([verdict, returns]).toEqual(['RE', []]);
      expect(steps.at(-1)).toMatchObject({
        line: 2,
        calls: ['down', 'down', 'down'],
        variables: { n: '0' },
      });
    });

    test.for([
      ['ends later', 'for (let i = 0; i < 1e5; i++);\nconsole.log(3)', 'AC'],
      ['never ends', '[1].forEach(() => { for (;;); })', 'TLE'],
      ['recurses for ever', 'function f(n) { f(n + 1); }\nf(0)', 'RE'],
    ])('a program that %s is cut', async ([, source, expected]) => {
      const cpuMs = expected === 'TLE' ? 20 : 2000;
      const { recording, verdict } = await step(withLimits(SUM, { cpuMs, memoryMb: 16 }), source);
      expect([verdict, recording.cut, recording.steps.length]).toEqual([
        expected,
        'steps',
        MAX_STEPS,
      ]);
    });
  },
);

const manyOf = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');

test.concurrent.for([
  ['chance', 'differs', 'console.log(Math.random())'],
  ['`with`', 'unsupported', 'with (Math) console.log(abs(3))'],
  ["the recorder's own name", 'unsupported', 'const __nemo = 3'],
  ['deep nesting', 'tooComplex', `console.log(3${'+0'.repeat(50_000)})`],
  ['thousands of variables', 'tooComplex', manyOf(3000, (index) => `let v${index} = 0`)],
  ['what makes the parser backtrack', 'tooComplex', `${'<T>('.repeat(40)}3${')'.repeat(40)}`],
  ['only comments', 'empty', '// nothing'],
])('code with %s gets a reason: %s', async ([, reason, source]) => {
  expect(await recordOn(native, SUM, 'typescript', source)).toMatchObject({
    reason: { key: `recording.${reason}` },
  });
});
