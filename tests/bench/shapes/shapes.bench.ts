// Counterexamples on problems that were chosen and written without a look at the search.
// `-t NAME` takes one problem, and `-t labels` only checks the solutions' labels.
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { EVERY_LANGUAGE } from '../../support/cli';
import type { Client } from '../../support/client';
import { startServer } from '../../support/server';
import { quantile, timed } from '../statistics';
import type { Code } from './code';
import { createProblem, testsOf } from './problem';
import type { Shape } from './shape';

const SHAPES = Object.entries(
  import.meta.glob<Shape>('./problems/*.ts', { eager: true, import: 'default' }),
).map(([file, shape]): [string, Shape] => [path.basename(file, '.ts'), shape]);

type Search = Awaited<ReturnType<typeof search>>;

const wrongRows: (Search & { mistake: string })[] = [];
const rightRows: Search[] = [];
let admin: Client;

async function verdictOn(input: string, problem: string, code: Code): Promise<string> {
  const { status, body } = await admin.send('POST', '/runs', { problem, ...code, inputs: [input] });
  return status === 200 ? body.verdict : `refused: ${body.detail}`;
}

/** Undefined if the input is a counterexample. A run compares with the reference. */
async function flawOf(input: string, problem: string, shape: Shape, code: Code) {
  if (!shape.isValid(input)) return 'the statement rules it out';
  const [right, accused] = await Promise.all(
    [shape.outsider, code].map((each) => verdictOn(input, problem, each)),
  );
  if (right !== 'AC') return `the other right solution: ${right}`;
  if (accused !== 'WA' && accused !== 'RE') return `the code: ${accused}`;
}

/** A stress test, which has no failing test to start from. */
async function search(problem: string, shape: Shape, code: Code) {
  const { result, ms } = await timed(() => admin.ok('POST', '/stress-tests', { problem, ...code }));
  const { input, tried } = result;
  const flaw = result.found ? await flawOf(input, problem, shape, code) : undefined;
  return {
    problem,
    language: code.language,
    outcome: result.found ? (flaw ? 'unsound' : 'found') : 'none',
    bytes: result.found ? Buffer.byteLength(input) : null,
    seconds: Number((ms / 1000).toFixed(2)),
    tried: tried?.inputs,
    invalid: tried?.invalid,
    detail: result.found ? `${flaw ?? ''} ${JSON.stringify(input)}`.trim() : tried?.endedBy,
  };
}

function report() {
  const found = wrongRows.filter(({ outcome }) => outcome === 'found');
  const missed = wrongRows.filter(({ outcome }) => outcome !== 'found');
  const blamed = rightRows.filter(({ outcome }) => outcome !== 'none');
  const bytes = found.map((row) => row.bytes!);
  const seconds = wrongRows.map((row) => row.seconds);
  for (const rows of [wrongRows, rightRows])
    console.table(rows.map((row) => ({ ...row, detail: row.detail?.slice(0, 50) })));
  console.table({
    found: `${found.length} of ${wrongRows.length} (${Math.round((100 * found.length) / wrongRows.length)}%)`,
    'median bytes': quantile(bytes, 0.5),
    'most bytes': quantile(bytes, 1),
    'median seconds': quantile(seconds, 0.5),
    'most seconds': quantile(seconds, 1),
    'unsound inputs shown': missed.filter(({ outcome }) => outcome === 'unsound').length,
    'right solutions blamed': `${blamed.length} of ${rightRows.length}`,
  });
  for (const { problem, mistake, detail } of missed)
    console.log(`Missed: ${problem}, ${mistake} (${detail?.slice(0, 300)})`);
  for (const { problem, detail } of blamed)
    console.log(`Blamed: ${problem} (${detail.slice(0, 300)})`);
}

beforeAll(async () => {
  const server = await startServer({ ...EVERY_LANGUAGE, NEMO_SEARCH_AFTER_AC: 'off' });
  admin = await server.admin();
  return () => server.stop();
}, 600_000);

afterAll(() => {
  if (wrongRows.length > 0) report();
});

describe.concurrent('labels', () => {
  test.for(SHAPES)('%s', async ([problem, shape]) => {
    const tests = testsOf(problem, shape);
    expect(tests.filter((input) => !shape.isValid(input))).toEqual([]);
    await createProblem(admin, problem, shape);
    const { verdict, message } = await admin.submit({ problem, ...shape.outsider });
    expect(verdict, message).toBe('AC');
    for (const { mistake, code, failsOn } of shape.wrong) {
      expect(tests, mistake).not.toContain(failsOn);
      expect(await flawOf(failsOn, problem, shape, code), mistake).toBeUndefined();
    }
  });
});

// One at a time, since these are timed.
describe('wrong solutions', () => {
  test.for(SHAPES)('%s', async ([problem, shape]) => {
    for (const { mistake, code } of shape.wrong)
      wrongRows.push({ mistake, ...(await search(problem, shape, code)) });
  });
});

describe('right solutions', () => {
  test.for(SHAPES)('%s', async ([problem, shape]) => {
    rightRows.push(await search(problem, shape, shape.outsider));
  });
});
