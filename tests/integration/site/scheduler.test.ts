// The contract of the queue: the real scheduler, on both databases and over both transports.
import { describe, expect, onTestFinished, test } from 'vitest';
import { hashOf } from '@/judge/hash';
import { readLeaderboard } from '@/lib/leaderboard/leaderboard';
import { listProblems } from '@/lib/problems/problems';
import { currentVersion } from '@/lib/problems/versions';
import { viewSubmission } from '@/lib/submissions/read';
import { startRedis } from '../../../scripts/scratch-servers.js';
import { hasPostgres, hasRedis, usePostgres } from '../../support/backing-services';
import { openPlayedSite, SLUG } from '../../support/played-workers';

const newDatabase = usePostgres();

async function openSharedSite() {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  return openPlayedSite({ REDIS_URL: redis.url, DATABASE_URL: await newDatabase() });
}

const stacks = [['SQLite and the built-in queue', () => openPlayedSite()]];
const canShare = hasPostgres() && hasRedis();
if (canShare) stacks.push(['PostgreSQL and BullMQ', openSharedSite]);

describe.each(stacks)('%s', (_stack, openSite) => {
  test('runs go before submissions, and submissions before preparing tests', async () => {
    const { db, scheduler, submitAs, drain } = await openSite();
    const { rules, programs } = await currentVersion(db, 1);
    const { reference } = programs;
    const asked = [scheduler.ask({ kind: 'prepare', rules, reference, drafts: [] }, null)];
    await submitAs('ann');
    asked.push(
      scheduler.ask({ kind: 'run', rules, reference, program: reference, cases: [] }, null),
    );
    await expect.poll(() => db.job.count(), { timeout: 60_000 }).toBe(3);

    expect((await drain(3)).map(({ kind }) => kind)).toEqual(['run', 'judge', 'prepare']);
    await Promise.all(asked);
    expect(await db.job.count()).toBe(0);
  });

  test('accounts take turns', async () => {
    const { submitAs, drain } = await openSite();
    const owners = new Map();
    for (const name of ['ann', 'ann', 'ann', 'ann', 'bob', 'bob', 'cho']) {
      owners.set(await submitAs(name), name);
    }
    const order = (await drain(7)).map(({ submissionId }) => owners.get(submissionId));
    expect(order).toEqual(['ann', 'bob', 'cho', 'ann', 'bob', 'ann', 'ann']);
  });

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
    const [problem] = await listProblems(services, { person: { id: 'ann' }, locale: 'en' });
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

  test('taking the lead hands every job out again, even while a dispatch is waiting', async () => {
    const { scheduler, submitAs, addWorker } = await openSite();
    const id = await submitAs('ann');
    const worker = addWorker();
    await worker.take();
    scheduler.wake();
    scheduler.lead();
    expect(await worker.take()).toMatchObject({ submissionId: id, attempts: 0 });
  });

  test.each(['reclaimStrayJobs', 'lead'])(
    'a job is handed out once if its worker dies while %s is waiting',
    async (takeBack) => {
      const { scheduler, submitAs, addWorker } = await openSite();
      const orphan = await submitAs('ann');
      const dying = addWorker();
      await dying.take();
      const heir = addWorker({ slots: 2 });
      await expect.poll(() => scheduler.workerCount, { timeout: 60_000 }).toBe(2);

      scheduler[takeBack]();
      scheduler.wake();
      scheduler.workerDied(dying.id);
      expect((await heir.take()).submissionId).toBe(orphan);
      const next = await submitAs('cho');
      expect((await heir.take()).submissionId).toBe(next);
    },
  );

  test('a tie on the leaderboard goes by when they submitted, not when they were judged', async () => {
    const { services, db, submitAs, addWorker, judged } = await openSite();
    const early = await submitAs('zoe');
    await db.submission.update({ where: { id: early }, data: { createdAt: new Date(0) } });
    await submitAs('ann');
    const worker = addWorker({ slots: 2 });
    for (const job of [await worker.take(), await worker.take()].reverse()) job.finish();
    await judged(early);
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

  test('searches follow wrong answers, take half the slots at most, and give way to judging', async () => {
    const { db, submitAs, addWorker } = await openSite();
    const worker = addWorker({ slots: 2 });
    await Promise.all([submitAs('ann'), submitAs('bob')]);
    for (const job of [await worker.take(), await worker.take()]) job.finish('WA');
    const search = await worker.take();
    expect(search.kind).toBe('search');

    await submitAs('cho');
    expect((await worker.take()).kind).toBe('judge');
    const urgent = await submitAs('dan');
    expect(await worker.take()).toMatchObject({
      type: 'give-way',
      submissionId: search.submissionId,
    });
    search.say({ type: 'gave-way' });
    expect(await worker.take()).toMatchObject({ kind: 'judge', submissionId: urgent });
    expect(await db.job.findMany({ where: { kind: 'search' } })).toMatchObject(
      Array(2).fill({ leasedBy: null, attempts: 0 }),
    );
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
    expect(await worker.take()).toMatchObject({ type: 'give-way', submissionId: first });
    rejudging.say({ type: 'gave-way' });
    expect(await worker.take()).toMatchObject({ type: 'job', submissionId: live });

    const { services, addWorker, judged, rejudge } = await before.restart();
    expect(await viewSubmission(services, first, 'en')).toMatchObject({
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

  test('a job goes to a free worker before a search elsewhere is disturbed', async () => {
    const { submitAs, addWorker, scheduler } = await openSite();
    const busy = addWorker();
    await submitAs('ann');
    (await busy.take()).finish('WA');
    const search = await busy.take();
    const free = addWorker();
    await expect.poll(() => scheduler.workerCount).toBe(2);
    const id = await submitAs('bob');
    expect((await free.take()).submissionId).toBe(id);
    search.say({
      type: 'fault',
      message: 'Its next message shows whether it was asked to give way',
    });
    expect((await busy.take()).type).toBe('job');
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
      .poll(() => viewSubmission(services, id, 'en'))
      .toMatchObject({ status: 'running', tests: [test] });
  });
});

test.runIf(canShare)(
  'the leader takes back what a former one leased, and nothing else',
  async () => {
    const { db, submitAs, addWorker } = await openSharedSite();
    const worker = addWorker();
    await submitAs('ann');
    const { jobId } = await worker.take();
    const own = await db.job.findUnique({ where: { id: jobId } });
    const stray = await submitAs('bob');
    await db.job.updateMany({ where: { submissionId: stray }, data: { leasedBy: own.leasedBy } });

    expect(await addWorker().take()).toMatchObject({ submissionId: stray, attempts: 0 });
    expect(await db.job.findUnique({ where: { id: jobId } })).toEqual(own);
  },
);
