// Only memory is the same at any speed. What is measured of time is for `tests/bench/growth` to judge.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { runCli } from '../../support/cli';
import { createCostlyProblem, HUNGRY, SLOW } from '../../support/costly-problem';
import { tempFolder } from '../../support/folders';
import { createDraft, largestAs, largestProblem } from '../../support/problems';
import { startServer } from '../../support/server';

// A busy machine must not bring the caps on time into these results.
const server = await startServer({ NEMO_TIME_FACTOR: '3', NEMO_SUBMISSIONS_PER_MINUTE: '3' });
afterAll(() => server.stop());
const admin = await server.admin();
const problem = await createCostlyProblem(admin);
const NOTHING = { points: [], order: null, referenceOrder: null, line: null };

const queued = async () => (await admin.get('/health')).queued;

async function submitAndSearch(learner, source, verdict) {
  const submission = await learner.submit(problem.code(source));
  expect(submission.verdict).toBe(verdict);
  await learner.get(`/submissions/${submission.id}/counterexample`);
  return `/submissions/${submission.id}/growth`;
}

test('after TLE it gives points of both programs, to its owner and admins, and measures once', async () => {
  const learner = await server.learner();
  const route = await submitAndSearch(learner, SLOW, 'TLE');
  const [growth, inOtherTab] = await Promise.all([learner.get(route), admin.get(route)]);
  expect(ENDPOINTS.readGrowth.reply.parse(growth)).toEqual(growth);
  expect(growth).toMatchObject({ gauge: 'time', ending: 'measured', sizeName: 'numbers.length' });
  const sizes = growth.points.map(({ size }) => size);
  expect(sizes.length).toBeGreaterThan(2);
  expect(sizes).toEqual([...new Set(sizes)].sort((one, other) => one - other));
  expect(growth.points.at(-1).cpuMs).toBeGreaterThan(growth.points.at(-1).referenceMs);
  expect(inOtherTab).toEqual(growth);
  // More often than the account may start anything.
  for (let reload = 0; reload < 4; reload++) expect(await learner.get(route)).toEqual(growth);
  expect((await (await server.learner()).send('GET', route)).status).toBe(403);
  expect((await server.stranger.send('GET', route)).status).toBe(401);
});

test('the submit command prints the order and the line after MLE, and the route has them in Korean', async () => {
  const [learner, folder] = [await server.learner(), tempFolder()];
  writeFileSync(path.join(folder, 'a.py'), HUNGRY);
  const env = { NEMO_SERVER: server.url, NEMO_TOKEN: learner.token };
  const { output, exitCode } = await runCli(['submit', problem.slug, 'a.py'], { folder, env });
  expect(exitCode).toBe(1);
  expect(output).toMatch(/^ +[\d,]+ +[\d.]+ MB +[\d.]+ MB$/m);
  expect(output).toMatch(
    /Twice the input takes four times as much memory\. At numbers\.length = 100,000 that is about (9\.\d|10) GB\./,
  );
  expect(output).toContain('\n    4 |         kept.append(b"x" * len(numbers))\n');

  const [, id] = /Submission #(\d+)/.exec(output);
  const inKorean = learner.with({ 'Accept-Language': 'ko' });
  expect(await inKorean.get(`/submissions/${id}/growth`)).toMatchObject({
    gauge: 'memory',
    order: 'quadratic',
    line: 4,
    message: expect.stringContaining('입력이 두 배가 되면 메모리는 네 배가 됩니다.'),
    marks: [{ line: 4, text: '4번째 줄에서 메모리를 가장 많이 씁니다.' }],
  });
});

test('after another verdict nothing is measured', async () => {
  const learner = await server.learner();
  const { id } = await learner.submit(problem.code(largestAs('(')));
  expect(await learner.get(`/submissions/${id}/growth`)).toMatchObject({
    ...NOTHING,
    ending: 'otherVerdict',
  });
  expect((await learner.send('GET', '/submissions/999999/growth')).status).toBe(404);
});

test('a problem with no reference says that it cannot make inputs', async () => {
  const definition = largestProblem({ programs: { reference: undefined } });
  const bare = await createDraft(admin, definition);
  await admin.ok('POST', `${bare.path}/tests`, { input: '[1]', expected: '1' });
  const { id, verdict } = await admin.submit(bare.code(largestAs('len(b"x" * 10**9)')));
  expect(verdict).toBe('MLE');
  expect(await admin.get(`/submissions/${id}/growth`)).toMatchObject({
    ...NOTHING,
    ending: 'noInputs',
    message: expect.stringContaining('cannot make valid inputs'),
  });
});

test('a measurement that nobody waits for is dropped, and each start counts towards the limit', async () => {
  const learner = await server.learner();
  const route = await submitAndSearch(learner, HUNGRY, 'MLE');
  // It waits for as long as another long job has the one slot that there is for them.
  const stalling = new AbortController();
  onTestFinished(() => stalling.abort());
  const open = (client, method, address, body, { signal }) =>
    fetch(`${server.url}/api/v1${address}`, {
      method,
      headers: {
        ...client.headers,
        Accept: 'text/event-stream',
        'Content-Type': 'application/json',
      },
      body: JSON.stringify(body),
      signal,
    });
  const asleep = problem.code(`import time\n${largestAs('time.sleep(0.2) or max(numbers)')}`);
  open(await server.learner(), 'POST', '/stress-tests', asleep, stalling).catch(() => {});
  await expect.poll(queued).toBe(1);

  const reader = new AbortController();
  const { body } = await open(learner, 'GET', route, undefined, reader);
  const { value } = await body.pipeThrough(new TextDecoderStream()).getReader().read();
  expect(value).toContain('{"progress":{"done":0,"total":0}}');
  expect(await queued()).toBe(2);
  reader.abort();
  await expect.poll(queued, { timeout: 20_000 }).toBe(1);

  await learner.submit(problem.code(largestAs('(')));
  expect((await learner.send('GET', route)).status).toBe(429);
});
