import { describe, expect, test } from 'vitest';
import { readProblemFolder } from '@/lib/problems/folder';
import { verifyProblem } from '@/lib/problems/verify';
import { inFullRun } from '../../support/full-run';
import { judgeOn, openJudge } from './open-judge';
import { declareTable } from './table/declare';
import { SUM, TWICE, withLimits } from './table/tasks';

const judge = await openJudge({ sandboxName: 'portable' });

test('it offers JavaScript and TypeScript, and says why it has no other language', () => {
  const available = judge.languages.filter((status) => status.available);
  expect(available).toMatchObject([
    { id: 'javascript', version: 'QuickJS', slowdown: 10 },
    { id: 'typescript' },
  ]);
  expect(judge.languages.find(({ id }) => id === 'python').reason).toMatch(/portable/);
});

declareTable(judge, inFullRun('javascript'), (row) => !row.needsNode);
declareTable(judge, ['typescript'], (row) => 'typescript' in row.programs);

test('recursion goes 10,000 deep', async () => {
  const source =
    'const down = (k) => (k === 0 ? 0 : down(k - 1) + 1); const twice = (n) => down(10000) - 10000 + n * 2;';
  expect((await judgeOn(judge, TWICE, 'javascript', source)).verdict).toBe('AC');
});

test('it finds a counterexample and names the mistake', async () => {
  const { rules, programs } = readProblemFolder('problems/colored-paper');
  const program = programs.wrong.find(({ name }) => name === 'counts-swapped');
  const mistakes = [{ name: program.name, program }];
  const result = await judge.execute({
    kind: 'search',
    rules,
    program,
    reference: programs.reference,
    mistakes,
  });
  expect(result).toMatchObject({
    counterexample: { input: '2\n0 0\n0 0\n' },
    mistake: 'counts-swapped',
  });
});

describe('a script reaches nothing of the host', () => {
  test.for([
    ['a file', `require('fs').readFileSync(${JSON.stringify(import.meta.filename)})`, /ENOENT/],
    [
      'a file, through the sandbox itself',
      `host.readFile(${JSON.stringify(import.meta.filename)}).length`,
      /undefined/,
    ],
    ['a process', "require('child_process')", /Cannot find module/],
    [
      'the network',
      "import('node:net').catch((error) => setTimeout(() => { throw error; }))",
      /Cannot find module/,
    ],
    [
      "Node's own globals",
      "host.write.constructor('return process')().binding('fs')",
      /not a function/,
    ],
    ['the environment', 'process.env.PATH.length', /undefined/],
  ])('%s', async ([, source, message]) => {
    const { verdict, explanation } = await judgeOn(judge, SUM, 'javascript', source);
    expect(verdict).toBe('RE');
    expect(explanation.log).toMatch(message);
  });

  test('nor can it hide from the clock in a built-in', async () => {
    const source = 'Array.prototype.indexOf.call({ length: 2 ** 50 }, 1)';
    expect(
      (await judgeOn(judge, withLimits(SUM, { cpuMs: 100 }), 'javascript', source)).verdict,
    ).toBe('TLE');
  });

  test('nor can it catch its own limits', async () => {
    const source = 'const kept = []; for (;;) try { kept.push(new Uint8Array(1e7)); } catch {}';
    expect((await judgeOn(judge, SUM, 'javascript', source)).verdict).toBe('MLE');
  });
});

test.concurrent.for([
  'rotate-image',
  ...inFullRun('colored-paper', 'decompression', 'friends-4-block'),
])('it prepares %s and judges a solution on every test', async (slug) => {
  const source = readProblemFolder(`problems/${slug}`);
  const solutions = source.programs.solutions.filter(({ language }) => language === 'typescript');
  const programs = { ...source.programs, solutions, wrong: source.programs.wrong.slice(0, 1) };
  const outcomes = [];
  for await (const check of verifyProblem(judge, { ...source, programs })) outcomes.push(check);
  expect(outcomes).toMatchObject(Array(3).fill({ outcome: 'passed' }));
});
