// One site as it is deployed: behind nginx, with metrics, and with all of its log.
import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { json, text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../../scripts/scratch-servers.js';
import { PASSWORD } from '../../support/client';
import { tempFolder } from '../../support/folders';
import { hasNginx, startNginx } from '../../support/nginx';
import { childrenOf, descendantsOf, HAS_PROC, statusOf } from '../../support/processes';
import { addLoadedData, serveFolder, type Server, startServer } from '../../support/server';
import { RIGHT, rotateAfter } from '../../support/solutions';
import { zipOf } from '../../support/zips';

const TOKEN = 'a-token-for-the-metrics';

let server: Server;
let httpsPort: number;
let origin: string;

beforeAll(async () => {
  httpsPort = await freePort();
  origin = `https://judge.example.org:${httpsPort}`;
  server = await startServer({
    NEMO_PUBLIC_URL: `${origin}/`,
    NEMO_METRICS_TOKEN: TOKEN,
    NEMO_LOG_LEVEL: 'debug',
    NEMO_LANGUAGES: 'python,typescript',
  });
});
afterAll(() => server.stop());

const scrape = (token: string) =>
  fetch(`${server.url}/metrics`, { headers: { Authorization: `Bearer ${token}` } });

test('metrics need their own token, and count requests, workers and verdicts', async () => {
  const admin = await server.admin();
  for (const wrong of ['', `${TOKEN}x`, admin.token])
    expect((await scrape(wrong)).status).toBe(401);

  const { id } = await admin.submit(RIGHT);
  await admin.get(`/submissions/${id}`);
  await admin.get('/submissions/all');
  await admin.send('GET', '/made-up');
  const metrics = await (await scrape(TOKEN)).text();
  expect(metrics.split('\n')).toEqual(
    expect.arrayContaining([
      'nemo_verdicts_total{kind="judge",verdict="AC"} 1',
      'nemo_verdicts_total{kind="judge",verdict="IE"} 0',
      'nemo_verdict_seconds_count{kind="judge"} 1',
      'nemo_jobs{kind="judge",state="waiting"} 0',
      'nemo_workers 1',
      'nemo_worker_slots 2',
      'nemo_database_up 1',
      'nemo_http_request_seconds_count{method="GET",route="/api/v1/submissions/{id}",status="200"} 1',
      'nemo_http_request_seconds_count{method="GET",route="/api/v1/submissions/all",status="200"} 1',
    ]),
  );
  expect(metrics).not.toContain('made-up');
});

test.runIf(HAS_PROC)(
  "the worker and its sandboxes share one session, below the site's priority",
  async () => {
    await (await server.learner()).submit(RIGHT);
    const [worker] = childrenOf(server.pid);
    const niceness = Math.max(5, statusOf(server.pid).niceness);
    // The next box is opened after a pause.
    const ofSandboxes = () => descendantsOf(worker).flatMap((pid) => statusOf(pid) ?? []);
    await expect.poll(() => ofSandboxes().length).toBeGreaterThan(1);
    for (const status of ofSandboxes()) expect(status).toMatchObject({ session: worker, niceness });
    const group = `/proc/${worker}/autogroup`;
    if (existsSync(group) && process.getuid?.() === 0)
      expect(readFileSync(group, 'utf8')).toContain(`nice ${niceness}`);
  },
);

test("the log follows a submission by its id, and holds none of anyone's secrets or source", async () => {
  const learner = await server.learner();
  const { id } = await learner.submit(rotateAfter('raise ValueError("my_own_words")'));
  await learner.send('POST', `/tokens?password=${TOKEN}`, `{"password": ${PASSWORD}`);
  const lines = () =>
    server
      .output()
      .split('\n')
      .slice(0, -1)
      .filter((line) => line.startsWith('{'))
      .map((line) => JSON.parse(line));
  await expect.poll(() => lines().some(({ status }) => status === 400)).toBe(true);
  expect(lines().filter(({ submissionId }) => submissionId === id)).toMatchObject([
    { msg: 'Submitted' },
    { msg: 'Judged', verdict: 'RE' },
  ]);
  for (const secret of ['my_own_words', PASSWORD, TOKEN, learner.token])
    expect(server.output()).not.toContain(secret);
});

test.runIf(existsSync('/dev/full'))(
  'a site whose log cannot be written goes on; by default it has no metrics',
  async () => {
    const settings = {
      NEMO_LOG_LEVEL: 'debug',
      NEMO_WORKERS: '0',
      NEMO_ADMIN_PASSWORD: undefined,
      NEMO_PUBLIC_URL: origin,
    };
    const unlogged = await serveFolder(addLoadedData(tempFolder()), settings, [
      'sh',
      '-c',
      'exec "$@" 2>/dev/full',
      'sh',
    ]);
    onTestFinished(() => unlogged.stop());
    expect(unlogged.output()).toContain(`${origin}/setup?token=`);
    for (let round = 0; round < 3; round++) await unlogged.stranger.get('/problems');
    expect((await fetch(`${unlogged.url}/metrics`)).status).toBe(404);
    expect(await unlogged.kill()).toBe(0);
  },
);

describe.runIf(hasNginx())('behind nginx', () => {
  let nginx: Awaited<ReturnType<typeof startNginx>>;
  let httpPort: number;
  let setCookie: string;
  let browser: Record<string, string>;

  beforeAll(async () => {
    httpPort = await freePort();
    nginx = await startNginx({ folder: server.folder, site: server.url, httpPort, httpsPort });
    const credentials = JSON.stringify({ username: 'admin', password: PASSWORD });
    [setCookie] = (await nginx.send('POST', '/api/v1/session', { origin }, credentials)).headers[
      'set-cookie'
    ];
    browser = { origin, cookie: setCookie.split(';')[0] };
  });
  afterAll(() => nginx.stop());

  test('the cookie is for HTTPS only, and opens pages', async () => {
    expect(setCookie).toMatch(/; Secure/);
    const page = await nginx.send('GET', '/admin', browser);
    expect([page.status, await text(page.body)]).toEqual([
      200,
      expect.stringContaining('rotate-image'),
    ]);
    expect((await nginx.send('GET', '/admin')).headers.location).toMatch(/^\/sign-in/);
    const plain = await fetch(`http://127.0.0.1:${httpPort}/help`, { redirect: 'manual' });
    expect(plain.headers.get('location')).toMatch(/^https:.*\/help$/);
  });

  test('a write from another origin is refused', async () => {
    const foreign = { ...browser, origin: 'https://other.example.org' };
    expect(
      (await nginx.send('POST', '/api/v1/submissions', foreign, JSON.stringify(RIGHT))).status,
    ).toBe(403);
  });

  test('events arrive while their stream stays open', async () => {
    const { body } = await nginx.send('GET', '/api/v1/leaderboard/events', browser);
    let received = '';
    body.on('data', (chunk) => (received += chunk));
    await expect.poll(() => received).toContain('data:');
    received = '';
    await (await server.learner()).submit(RIGHT);
    await expect.poll(() => received).toContain('data:');
    expect(body.readableEnded).toBe(false);
    body.destroy();
  });

  test('an upload of 40 MB gets through', async () => {
    const form = new FormData();
    const zip = zipOf({
      'one.in': '[[7, 1], [2, 93]]',
      'lecture.mp4': randomBytes(40 * 1024 * 1024),
    });
    form.set('file', new Blob([zip]), 'tests.zip');
    const encoded = new Response(form);
    const bytes = Buffer.from(await encoded.arrayBuffer());
    const headers = {
      ...browser,
      'content-type': encoded.headers.get('content-type'),
      'content-length': bytes.length,
    };
    const reply = await nginx.send(
      'POST',
      '/api/v1/problems/rotate-image/tests/batches/uploaded',
      headers,
      bytes,
    );
    expect(await json(reply.body)).toMatchObject({ tests: [{ name: 'one' }] });
  });
});
