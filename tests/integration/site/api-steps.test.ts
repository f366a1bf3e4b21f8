import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { MAX_STEPS } from '@/judge/contract/recording/recording';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { createDraft, largestAs, largestProblem } from '../../support/problems';
import { startServer } from '../../support/server';
import { RIGHT, rotateAfter } from '../../support/solutions';

const input = '[[1,2],[3,4]]';
const inScript = (source, language = 'javascript') => ({
  problem: 'rotate-image',
  language,
  source,
  input,
});

let server, learner, admin;

beforeAll(async () => {
  server = await startServer();
  [learner, admin] = [await server.learner(), await server.admin()];
});
afterAll(() => server?.stop());

describe('POST /steps', () => {
  test('gives each line that is about to run, with the variables of its frame', async () => {
    const source = `function rotate(matrix: number[][]): void {
  const name = 'a"b';
  for (const row of matrix)
    row.reverse();
}`;
    const reply = await learner.ok('POST', '/steps', inScript(source, 'typescript'));
    const name = '"a\\"b"';
    expect(reply).toEqual({
      steps: [
        { line: 2, variables: { matrix: input } },
        { line: 3, variables: { matrix: input, name } },
        { line: 4, variables: { matrix: input, name, row: '[1,2]' } },
        { line: 3, variables: { matrix: '[[2,1],[3,4]]', name, row: '[2,1]' } },
        { line: 4, variables: { matrix: '[[2,1],[3,4]]', name, row: '[3,4]' } },
        { line: 3, variables: { matrix: '[[2,1],[4,3]]', name, row: '[4,3]' } },
      ],
      truncated: false,
    });
  });

  test('follows a program on standard input up to its crash', async () => {
    const source = 'n = int(input())\nrow = input().split()\nprint(row[n])\nprint(0)';
    const body = { problem: 'colored-paper', language: 'python', source, input: '2\n0 1\n1 1' };
    const { steps } = await learner.ok('POST', '/steps', body);
    expect(steps.map(({ line }) => line)).toEqual([1, 2, 3]);
    expect(steps[2].variables).toEqual({ n: '2', row: '["0","1"]' });
  });

  test('says that it is truncated, by steps or by size', async () => {
    const counting = (before) =>
      learner.ok(
        'POST',
        '/steps',
        inScript(`function rotate() { ${before} for (let i = 0; i < 1e4; i++) i += 0; }`),
      );
    const [long, wide] = [await counting(''), await counting('const wide = Array(200).fill(1e8);')];
    expect([long.truncated, long.steps.length, wide.truncated]).toEqual([true, MAX_STEPS, true]);
    expect(wide.steps.length).toBeGreaterThan(1000);
    expect(JSON.stringify(wide).length).toBeLessThan(5e6);
  });

  test.for([
    ['a compile error', inScript('function rotate( {'), /solution\.js:1:19/],
    ['code that cannot be recorded', inScript('with (Math) var rotate = abs;'), /cannot follow/],
  ])('refuses %s, and says why', async ([, body, cause]) => {
    const { status, body: problem } = await learner.send('POST', '/steps', body);
    expect([status, problem.detail]).toEqual([422, expect.stringMatching(cause)]);
  });
});

describe('POST /recordings', () => {
  test('gives the plain run beside the recording', async () => {
    const body = { ...rotateAfter('print("한")', 'return'), input: 'matrix = [[1, 2],\n[3, 4]]' };
    const reply = await learner.ok('POST', '/recordings', body);
    expect(ENDPOINTS.record.reply.parse(reply)).toEqual(reply);
    expect(reply).toMatchObject({
      message: null,
      case: { verdict: 'WA', input, expected: '[[3,1],[4,2]]', actual: input, stdout: '한\n' },
      recording: {
        steps: [
          { line: 2, depth: 1, printed: 0 },
          { line: 3, printed: 2 },
          { line: 3, returns: null },
        ],
        output: '한\n',
        cut: null,
      },
    });
  });

  test('marks a compile error', async () => {
    expect(await learner.ok('POST', '/recordings', inScript('\nlet = ;'))).toMatchObject({
      case: null,
      recording: null,
      message: expect.stringContaining('solution.js:2'),
      marks: [{ line: 2 }],
    });
  });

  test("gives the run and the reason where there is no recording, in the reader's language", async () => {
    const body = inScript('function rotate() { console.log(Math.random()); }');
    const korean = learner.with({ 'Accept-Language': 'ko' });
    expect(await korean.ok('POST', '/recordings', body)).toMatchObject({
      case: { verdict: 'WA' },
      recording: null,
      message: expect.stringContaining('다른 결과'),
    });
    expect((await korean.send('POST', '/steps', body)).body.detail).toMatch(
      /^[^a-z]*다른 결과[^a-z]*$/,
    );
  });
});

describe.each(['/steps', '/recordings'])('POST %s', (route) => {
  test.for([
    ['an invalid input', { input: '[[1,2]]' }, /row 1 has 2 cells/],
    ['no input', { input: undefined }, /input/i],
    ['no code', { source: ' ' }, /empty|no code/i],
  ])('refuses %s', async ([, change, cause]) => {
    const { status, body } = await learner.send('POST', route, { ...RIGHT, input, ...change });
    expect([status, body.detail]).toEqual([422, expect.stringMatching(cause)]);
  });

  test('is for people who are signed in, and on a draft for admins', async () => {
    const draft = await createDraft(admin, largestProblem());
    const body = { ...draft.code(largestAs('max(numbers)')), input: '[1]' };
    const replies = [server.stranger, learner, admin].map((who) => who.send('POST', route, body));
    expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([401, 404, 200]);
  });
});
