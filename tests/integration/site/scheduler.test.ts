// The contract of the queue: the real scheduler, on both databases and over both transports.
import { Queue } from 'bullmq';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { hashOf } from '@/judge/host/hash';
import { connectToPostgres } from '@/lib/db/open-postgres';
import { LOCKS } from '@/lib/db/postgres-adapter';
import { readLeaderboard } from '@/lib/leaderboard/leaderboard';
import { listProblems } from '@/lib/problems/list';
import { ANNOUNCEMENTS, ORDERS, queueOf, RELEASE } from '@/lib/redis/protocol';
import { viewSubmission } from '@/lib/submissions/read';
import { startRedis } from '../../../scripts/scratch-servers.js';
import { openPlayedSite, SLUG, useStacks } from '../../support/played-workers';

const { stacks, openSharedSite } = useStacks();

describe.each(stacks)('%s', (_stack, openSite) => {
  test('a job waits for a worker that has its language, and holds up no other', async () => {
    const { submitAs, addWorker } = await openSite();
    const inCpp = await submitAs('ann', { language: 'cpp' });
    const inPython = await submitAs('bob');
    expect((await addWorker({ slots: 2 }).take()).submissionId).toBe(inPython);
    expect((await addWorker({ languages: ['cpp'] }).take()).submissionId).toBe(inCpp);
  });

  test('five deaths on one job give IE, which does not count against the learner', async () => {
    const { services, submitAs, addWorker, judged } = await openSite();
    const id = await submitAs('ann');
    for (const attempts of [0, 1, 2, 3, 4]) {
      const worker = addWorker();
      expect(await worker.take()).toMatchObject({ submissionId: id, attempts });
      await worker.die();
    }
    expect(await judged(id)).toMatchObject({
      verdict: 'IE',
      message: expect.stringContaining('does not count against you'),
    });
    const reader = { person: { id: 'ann', memberships: [] }, locale: 'en' };
    const [problem] = (await listProblems(services, reader, { limit: 1 })).items;
    expect(problem).toMatchObject({ slug: SLUG, status: 'untried', submissions: 0 });
  });

  test('a job that keeps killing workers takes no other job down with it', async () => {
    const { submitAs, addWorker, judged } = await openSite();
    const [deadly, innocent] = [await submitAs('ann'), await submitAs('bob')];
    for (const jobsHeld of [2, 2, 1, 1, 1]) {
      const worker = addWorker({ slots: 2 });
      for (let taken = 0; taken < jobsHeld; taken++) await worker.take();
      await worker.die();
    }
    expect((await judged(deadly)).verdict).toBe('IE');
    const job = await addWorker({ slots: 2 }).take();
    expect(job).toMatchObject({ submissionId: innocent, attempts: 2 });
  });

  test('a fault is retried, and a result that comes twice is stored once', async () => {
    const { db, submitAs, addWorker, judged } = await openSite();
    const id = await submitAs('ann');
    const worker = addWorker();
    (await worker.take()).say({ type: 'fault', message: 'The disk was full' });
    const again = await worker.take();
    again.finish('WA');
    again.finish('AC');
    await submitAs('ann');
    await worker.take();
    expect((await judged(id)).verdict).toBe('WA');
    expect(await db.judgement.count()).toBe(1);
  });

  test('restarts of the server never count as attempts', async () => {
    let site = await openSite();
    const id = await site.submitAs('ann');
    for (let restarts = 0; restarts < 6; restarts++) {
      expect(await site.addWorker().take()).toMatchObject({ submissionId: id, attempts: 0 });
      site = await site.restart();
    }
    await site.drain(1);
    expect((await site.judged(id)).verdict).toBe('AC');
  });

  test('a job is handed out once if its worker dies while a dispatch is waiting', async () => {
    const { scheduler, submitAs, addWorker } = await openSite();
    const orphan = await submitAs('ann');
    const dying = addWorker();
    await dying.take();
    const heir = addWorker({ slots: 2 });
    await expect.poll(() => scheduler.workerCount, { timeout: 60_000 }).toBe(2);

    scheduler.wake();
    scheduler.workerDied(dying.id);
    expect(await heir.take()).toMatchObject({ submissionId: orphan, attempts: 1 });
    const next = await submitAs('cho');
    expect((await heir.take()).submissionId).toBe(next);
  });

  test('a lease to a worker that has gone is taken back, and no other', async () => {
    const { db, submitAs, addWorker } = await openSite();
    const worker = addWorker();
    await submitAs('ann');
    const { jobId } = await worker.take();
    const own = await db.job.findUnique({ where: { id: jobId } });
    const stray = await submitAs('bob');
    await db.job.updateMany({ where: { submissionId: stray }, data: { leasedBy: 'gone' } });

    expect(await addWorker().take()).toMatchObject({ submissionId: stray, attempts: 0 });
    expect(await db.job.findUnique({ where: { id: jobId } })).toEqual(own);
  });

  test('a tie on the leaderboard goes by when they submitted, not when they were judged', async () => {
    const { services, db, submitAs, addWorker, judged } = await openSite();
    const early = await submitAs('zoe');
    await db.submission.update({ where: { id: early }, data: { createdAt: new Date(0) } });
    await submitAs('ann');
    const worker = addWorker({ slots: 2 });
    const jobs = [await worker.take(), await worker.take()];
    for (const job of jobs.sort((one, other) => other.submissionId - one.submissionId)) {
      job.finish();
      await judged(job.submissionId);
    }
    const board = await readLeaderboard(services, { period: 'all', limit: 10 }, 'en');
    const { items } = board.shared;
    expect(items.map(({ username }) => username)).toEqual(['zoe', 'ann']);
  });

  test('a full queue refuses a submission and keeps nothing of it', async () => {
    const { db, submitAs } = await openSite();
    const job = { kind: 'run', priority: 0, turn: 0, needs: 'c' };
    await db.job.createMany({ data: Array.from({ length: 2000 }, () => job) });
    await expect(submitAs('ann')).rejects.toMatchObject({ status: 503, key: 'queueFull' });
    expect(await db.submission.count()).toBe(0);
  });

  test('a rejudge gives way to live work, survives a restart, and keeps a verdict until a real one comes', async () => {
    const before = await openSite();
    const first = await before.submitAs('ann');
    const worker = before.addWorker();
    (await worker.take()).finish('AC');
    await before.judged(first);
    await before.rejudge();
    const rejudging = await worker.take();
    const live = await before.submitAs('bob');
    expect(await worker.take()).toMatchObject({ type: 'stop', submissionId: first });
    rejudging.say({ type: 'stopped' });
    expect(await worker.take()).toMatchObject({ type: 'job', submissionId: live });

    const { services, addWorker, judged, rejudge } = await before.restart();
    expect(await viewSubmission(services, first, { person: null, locale: 'en' })).toMatchObject({
      status: 'queued',
      verdict: 'AC',
    });
    const next = addWorker();
    (await next.take()).finish('AC');
    (await next.take()).finish('IE');
    expect(await judged(first)).toMatchObject({
      verdict: 'AC',
      history: [{ verdict: 'AC' }, { verdict: 'IE' }],
    });

    expect(await rejudge({ scope: 'all', submission: first })).toMatchObject({
      scope: 'one',
      pending: 1,
    });
    (await next.take()).finish('TLE');
    expect((await judged(first)).verdict).toBe('TLE');
    expect(await rejudge({ scope: 'accepted' })).toMatchObject({ pending: 1 });
    expect((await next.take()).submissionId).toBe(live);
  });

  test('a job that no worker can run ends as IE, but with no worker at all it waits', async () => {
    const { db, scheduler, submitAs, addWorker, judged } = await openSite();
    const review = () => Array.from({ length: 5 }, () => scheduler.review());
    const [stranded, waiting] = [
      await submitAs('ann', { language: 'swift' }),
      await submitAs('bob'),
    ];
    review();
    expect((await addWorker().take()).submissionId).toBe(waiting);
    review();
    expect((await judged(stranded)).verdict).toBe('IE');
    expect(await db.judgeFault.findMany()).toMatchObject([{ reason: 'No worker can run swift' }]);
  });

  test('a request that is sent twice makes one submission', async () => {
    const { db, submitAs } = await openSite();
    const first = await submitAs('ann', {}, 'once');
    const ids = await Promise.all(
      ['once', 'other', 'other'].map((key) => submitAs('ann', {}, key)),
    );
    expect(ids).toEqual([first, ids[2], ids[1]]);
    await expect(submitAs('ann', { source: 'other code' }, 'once')).rejects.toMatchObject({
      key: 'requestKeyReused',
    });
    expect([await db.submission.count(), await db.job.count()]).toEqual([2, 2]);
  });

  test('a worker gets stored data whole, and its progress shows while it works', async () => {
    const { services, submitAs, addWorker } = await openSite();
    const source = `# ${'네모'.repeat(30_000)}`;
    const id = await submitAs('ann', { source });
    const worker = addWorker();
    const { job, say } = await worker.take();
    expect(job.program.files[0].content).toEqual({ text: source });
    say({ type: 'need-blob', hash: hashOf(source) });
    expect((await worker.receive()).bytes.toString()).toBe(source);
    const test = { name: 'one', verdict: 'AC', cpuMs: 1, memoryKb: 1 };
    say({ type: 'progress', index: 0, test });
    await expect
      .poll(() => viewSubmission(services, id, { person: null, locale: 'en' }))
      .toMatchObject({ status: 'running', tests: [test] });
  });
});

describe.runIf(stacks.length > 1)('over Redis', () => {
  test('a result that comes while no process leads is stored by the next leader, however slow', async () => {
    const { services, redis, scheduler, submitAs, addWorker, judged } = await openSharedSite();
    const id = await submitAs('ann');
    const job = await addWorker().take();
    const other = await connectToPostgres(services.settings.databaseUrl);
    onTestFinished(() => other.end());
    await other.query(`BEGIN; LOCK TABLE "Job";
      SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_database ON oid = database
      WHERE objid = ${LOCKS.leader} AND datname = current_database()`);
    await vi.waitUntil(() => !scheduler.isLeading, { timeout: 60_000, interval: 5 });
    job.finish('TLE');
    await vi.waitUntil(() => scheduler.isLeading, 60_000);
    let heartbeats = 0;
    await redis.listen(ANNOUNCEMENTS, () => heartbeats++);
    await vi.waitUntil(() => heartbeats > 1, 60_000);
    await other.query('COMMIT');
    expect((await judged(id)).verdict).toBe('TLE');
  });

  test('with SQLite, a job whose result Redis lost runs again, and is not to blame', async () => {
    let redis = await startRedis();
    onTestFinished(() => redis.stop());
    const { submitAs, addWorker, judged } = await openPlayedSite({ REDIS_URL: redis.url });
    const id = await submitAs('ann');
    const worker = addWorker();
    const first = await worker.take();
    await redis.stop();
    first.finish('WA');
    redis = await startRedis(redis.port);
    const again = await worker.take();
    expect(again).toMatchObject({ type: 'job', submissionId: id, attempts: 0 });
    again.finish('AC');
    expect((await judged(id)).history).toMatchObject([{ verdict: 'AC' }]);
  });

  test('a worker stops a job that is no longer its own', async () => {
    const { services, submitAs, addWorker } = await openSharedSite();
    const worker = addWorker({ slots: 2 });
    await submitAs('ann');
    const { job } = await worker.take();
    const queue = new Queue(queueOf(worker.id), {
      connection: { url: services.settings.redisUrl },
      prefix: 'nemo',
    });
    await queue.add('judge', job, { jobId: 'forgotten' }).finally(() => queue.close());
    expect([await worker.receive(), await worker.receive()]).toMatchObject([
      { type: 'job', jobId: 'forgotten' },
      { type: 'stop', jobId: 'forgotten' },
    ]);
  });

  test('a worker of another release is told so, and does not join', async () => {
    const { redis, scheduler } = await openSharedSite();
    const orders = [];
    await redis.listen(ORDERS, (order) => orders.push(order));
    const info = { sandbox: 'landlock', host: 'old', slots: 1, languages: [] };
    await redis.broadcast(ANNOUNCEMENTS, {
      type: 'status',
      workerId: 'old',
      release: '0.0.1',
      info,
      running: [],
    });
    await expect
      .poll(() => orders)
      .toEqual([{ type: 'refused', workerId: 'old', release: RELEASE }]);
    expect(scheduler.workerCount).toBe(0);
  });
});
