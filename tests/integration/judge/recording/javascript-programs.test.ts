// A recording exists only if it ends as the plain run does, so these hold the probes to changing nothing.
import { describe, expect, test } from 'vitest';
import { readProblemFolder } from '@/lib/problems/folder';
import { FIRST_PROBLEMS, inFullRun } from '../../../support/full-run';
import { openJudge } from '../open-judge';
import { ROWS } from '../table/declare';
import { SUM } from '../table/tasks';
import { recordOn, stepThrough } from './support';

const onlyLanguages = ['javascript', 'typescript'];
const native = await openJudge({ onlyLanguages });
const portable = await openJudge({ onlyLanguages, sandboxName: 'portable' });

/** A row that raises its limits, or runs into them, takes seconds. */
function isCheap({ task, verdict, note }) {
  const isSmall = task.rules.limits.cpuMs <= 1000 && task.cases[0][0].length < 1000;
  return isSmall && ['AC', 'WA', 'RE'].includes(verdict) && !/^crash\.(missing|stack)/.test(note);
}

const rows = ROWS.filter(isCheap).flatMap((row) =>
  onlyLanguages.flatMap((language) => (row.programs[language] ? { ...row, language } : [])),
);

const solutions = FIRST_PROBLEMS.flatMap((slug) => {
  const { rules, programs, tests } = readProblemFolder(`problems/${slug}`);
  const { input, expected } = tests[0].draft;
  const task = { rules, cases: [[input.text, expected.text]] };
  return programs.solutions
    .filter(({ language }) => onlyLanguages.includes(language))
    .map(({ name, language, files }) => ({
      name: `${slug}/${name}`,
      task,
      language,
      programs: { [language]: files[0].content.text },
    }));
});

const SYNTAX = `#!/usr/bin/env node
const out = [], see = (...values) => out.push(...values)
let a = 1
a++
;[a] = [a + 1]
see(typeof hoisted, early()); function early() { return(arguments.length) }
if (a) function hoisted() {} else;
see(typeof hoisted, (function () { 'use strict'
  return this })(), (function () { return typeof this })())
function bare() { return
  a }
function alias(x) { arguments[0] = 2; var x; return x }
function twins() { if (!a) return;function one() { return 1 }function one() { return 2 } return one() }
function overruled() { for (;;) try { return 1 } finally { break } return-2 }
see(twins(), bare(), alias(1), overruled(), (() => ({ a }))(), (x => y => (x, y))(1)(2))
const kept = []
for (let i = 0, j = () => i; i < 2; i++) kept.push(() => i + j())
for (var k in { p: 1 }) do see(k); while (false) see(kept.map((f) => f()))
block: { two: one: for (const x of [1, 2]) { for (const y of [x]) { if (y < 2) continue one; break block } } see('unreached') }
switch (a) { default: see('default'); case 0: see('fallen'); break; case 1: }
function* echo() { try { see(yield, yield\`t\`, yield*[]) } finally { see('closed') } }
const it = echo(); it.next(); it.next(1); it.next(2); for (const _ of echo()) break
class A { static n = 0; static { var own = 1; A.n += own } ['k' + a] = () => this.#p
  #p = new.target; get g() { return 7 } set g(v) { see(v) } #m() { return 8 } m(v = () => 1) { return this.#m() + v() } }
class B extends A { constructor() { const call = () => super(); call() } m() { return super.m() + 1 } }
const b = new B(); b.g = b.g; see(A.n, b.m(), b.k3(), see.name, early.length, eval('a'))
try { see(tdz); let tdz } catch ({ name }) { see(name) }
async function* ticks() { for await (const t of [1, Promise.resolve(2)]) yield t }
;(async () => { for await (const t of ticks()) see('t' + t); see(typeof await(a), await a + 1) })()
Promise.resolve().then(() => see('m1')).then(() => see('m2')).then(() => see('m3')).then(() => see('m4'))
setTimeout(() => console.log(JSON.stringify(out))) // no line feed`;

const TYPED_SYNTAX = `import fs = require('fs');
namespace A { export let x = 1; export function f(this: void) { const enum E { B = 2 } return x + E.B }
  x++ }
abstract class S { abstract m(): void; accessor y = 1; declare z: number; [k: string]: any }
function mark(value: any, context: any) {}
@mark class D { @mark m() { return <number>1 } }
let q!: number; (q as any) = A.f();
{ using none = null; console.log(q, new D().m()) }`;

describe.concurrent.for([
  ['Node', native, inFullRun(...rows.filter((_, index) => index % 2 === 0))],
  [
    'QuickJS',
    portable,
    inFullRun(...rows.filter((row, index) => !row.needsNode && index % 8 === 1)),
  ],
])('%s records', ([, judge, table]) => {
  test('awkward syntax', async () => {
    const { recording } = await stepThrough(judge, SUM, 'javascript', SYNTAX);
    expect(recording.output).toMatch(/^\["undefined",0,"function",.*"number",4]\n$/);
  });

  test("TypeScript's own syntax", async () => {
    const { recording } = await stepThrough(judge, SUM, 'typescript', TYPED_SYNTAX);
    expect(recording.output).toBe('4 1\n');
  });

  test.for([...solutions, ...table])('$language: $name', async ({ task, language, programs }) => {
    const result = await recordOn(judge, task, language, programs[language]);
    expect(result.recording?.steps.length, JSON.stringify(result.reason)).toBeGreaterThan(0);
  });
});
