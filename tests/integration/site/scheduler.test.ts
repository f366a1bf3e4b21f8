// The contract of the queue: the real scheduler, on both databases and over both transports.
import { describe, expect, test } from 'vitest';
import { hashOf } from '@/judge/host/hash';
import { readLeaderboard } from '@/lib/leaderboard/leaderboard';
import { listProblems } from '@/lib/problems/problems';
import { viewSubmission } from '@/lib/submissions/read';
import { SLUG, useStacks } from '../../support/played-workers';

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

test.runIf(stacks.length > 1)(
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
