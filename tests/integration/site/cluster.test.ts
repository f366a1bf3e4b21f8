// Two web processes and separate workers, as real processes on a real PostgreSQL and Redis.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { startRedis } from '../../../scripts/scratch-servers.js';
import { hasPostgres, hasRedis, usePostgres } from '../../support/backing-services';
import { runCli, spawnUntil } from '../../support/cli';
import { PASSWORD } from '../../support/client';
import { serveFolder } from '../../support/server';
import { createSlowDraft, SLOW_CSV, SLOW_TESTS, untilTask } from '../../support/slow-tasks';
import { RIGHT, rotateAfter, solution, WRONG } from '../../support/solutions';

const SLOW = rotateAfter('import time', 'time.sleep(0.1)');
const hasBegun = ({ status, tests }) => status === 'running' && tests.length > 0;
const newDatabase = usePostgres();

describe.runIf(hasPostgres() && hasRedis())('several processes', () => {
  const root = mkdtempSync(path.join(tmpdir(), 'nemo-judge-test-'));
  const newFolder = () => mkdtempSync(path.join(root, 'machine-'));
  const started = [];
  const keep = (running) => started[started.push(running) - 1];
  let redis, DATABASE_URL, leader, follower, worker;

  async function startWorker(NEMO_LANGUAGES) {
    const env = { REDIS_URL: redis.url, NEMO_LANGUAGES, NEMO_WORKERS: '2' };
    return keep(await spawnUntil(/has joined/, ['worker'], { folder: newFolder(), env }));
  }
  async function startWeb() {
    const settings = {
      REDIS_URL: redis.url,
      DATABASE_URL,
      NEMO_WORKERS: '0',
      NEMO_SUBMISSIONS_PER_MINUTE: '4',
    };
    return keep(await serveFolder(newFolder(), settings));
  }
  const healthOf = ({ stranger }) => stranger.get('/health');
  const untilReady = (web) =>
    vi.waitUntil(async () => (await healthOf(web)).ok, { timeout: 200_000, interval: 200 });

  const leads = (web) =>
    web.output().lastIndexOf('now hands out') > web.output().lastIndexOf('no longer hands out');
  async function findLeader() {
    await vi.waitUntil(() => leads(leader) !== leads(follower), 60_000);
    if (leads(follower)) [leader, follower] = [follower, leader];
  }

  beforeAll(async () => {
    [redis, DATABASE_URL] = await Promise.all([startRedis(), newDatabase()]);
    [leader, worker] = await Promise.all([startWeb(), startWorker('typescript,python')]);
    await untilReady(leader);
    follower = await startWeb();
    await untilReady(follower);
  });
  afterAll(async () => {
    await Promise.all(started.map((running) => running.kill()));
    await redis?.stop();
    rmSync(root, { recursive: true });
  });

  test('agree on sessions, progress, results, limits and the leaderboard', async () => {
    expect(await healthOf(follower)).toMatchObject({
      workers: 1,
      languages: ['typescript', 'python'],
    });
    const here = await leader.learner();
    const { headers } = await leader.stranger.send('POST', '/session', {
      username: here.name,
      password: PASSWORD,
    });
    const there = follower.stranger.with({ Cookie: headers.getSetCookie()[0].split(';')[0] });
    const changes = there.events('/leaderboard/events');
    await changes.next();

    const { id } = await here.ok('POST', '/submissions', SLOW);
    await there.until(id, hasBegun);
    await changes.next();
    await changes.return();
    expect((await there.get('/leaderboard')).items).toMatchObject([
      { username: here.name, points: 100 },
    ]);

    expect((await there.ok('POST', '/runs', RIGHT)).verdict).toBe('AC');
    const wrong = await there.submit(WRONG);
    expect((await there.get(`/submissions/${wrong.id}/counterexample`)).found).toBe(true);
    expect((await there.submit(solution('decompression', 'solutions/reference.ts'))).verdict).toBe(
      'AC',
    );
    expect((await here.send('POST', '/runs', RIGHT)).status).toBe(429);
  });

  test('keep out a server that would not share the queue', async () => {
    expect(await runCli(['serve'], { folder: newFolder(), env: { DATABASE_URL } })).toEqual({
      exitCode: 1,
      output: expect.stringMatching(/^Another Nemo Judge is running on PostgreSQL .*REDIS_URL/),
    });
  });

  test('go on when Redis restarts empty, and take submissions meanwhile', async () => {
    const learner = await follower.learner();
    const running = await learner.ok('POST', '/submissions', SLOW);
    await learner.until(running.id, hasBegun);
    await redis.stop();
    const meanwhile = await learner.ok('POST', '/submissions', RIGHT);
    redis = await startRedis(redis.port);
    for (const { id } of [running, meanwhile]) expect(await learner.verdictsOf(id)).toEqual(['AC']);
  });

  test('take over from a frozen web process, which follows when it wakes', async () => {
    await findLeader();
    const learner = await follower.learner();
    const { id } = await learner.ok('POST', '/submissions', SLOW);
    await learner.until(id, hasBegun);
    process.kill(leader.pid, 'SIGSTOP');
    const verdicts = await learner
      .verdictsOf(id)
      .finally(() => process.kill(leader.pid, 'SIGCONT'));
    expect(verdicts).toEqual(['AC']);
    await expect.poll(() => [leader, follower].map(leads)).toEqual([false, true]);
  });

  test('take over from a killed worker, and from a killed web process', async () => {
    await findLeader();
    const learner = await follower.learner();
    const first = await learner.ok('POST', '/submissions', SLOW);
    await learner.until(first.id, hasBegun);
    await worker.kill('SIGKILL');
    worker = await startWorker('python');
    expect(await learner.verdictsOf(first.id)).toEqual(['AC']);

    const admin = await follower.admin();
    const problem = await createSlowDraft(admin);
    const { body: task } = await (
      await leader.admin()
    )
      .with({ Prefer: 'respond-async' })
      .upload(`${problem.path}/tests/upload`, 'more.csv', SLOW_CSV);
    const second = await learner.ok('POST', '/submissions', SLOW);
    await learner.until(second.id, hasBegun);
    await leader.kill('SIGKILL');
    expect(await learner.verdictsOf(second.id)).toEqual(['AC']);
    expect(await untilTask(admin, task.id)).toMatchObject({ status: 'done', attempt: 2 });
    expect(await problem.testNames()).toHaveLength(1 + SLOW_TESTS);
  });

  test('let a worker finish its job on SIGTERM', async () => {
    const learner = await follower.learner();
    const { id } = await learner.ok('POST', '/submissions', SLOW);
    await learner.until(id, hasBegun);
    expect(await worker.kill('SIGTERM')).toBe(0);
    expect(await learner.verdictsOf(id)).toEqual(['AC']);
    await expect.poll(() => healthOf(follower)).toMatchObject({ ok: false, workers: 0, queued: 0 });
  });
});
