// Whose job gets a slot, and whose must leave it.
import { describe, expect, test } from 'vitest';
import { removeAccount } from '@/lib/accounts/people';
import { readCounterexample } from '@/lib/submissions/counterexamples';
import { useStacks } from '../../support/played-workers';

const AFTER_AC = { NEMO_SEARCH_AFTER_AC: 'on' };
const NOTHING_FOUND = {
  counterexample: null,
  mistake: null,
  tried: { inputs: 7 },
  disagreements: [],
};

function awaitCounterexample(services, id) {
  const leaving = new AbortController();
  const view = readCounterexample(services, id, 'en', leaving.signal);
  return { view, leave: () => (leaving.abort(), view) };
}

describe.each(useStacks().stacks)('%s', (_stack, openSite) => {
  test("an account's runs go before its submissions, and those before preparing tests", async () => {
    const { db, askAs, submitAs, drain } = await openSite();
    const preparing = await askAs('ann', 'prepare');
    await submitAs('ann');
    const running = await askAs('ann', 'run');

    expect((await drain(3)).map(({ kind }) => kind)).toEqual(['run', 'judge', 'prepare']);
    await Promise.all([preparing.answer, running.answer]);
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

  test("one account's runs do not keep another's submission waiting", async () => {
    const { askAs, submitAs, drain } = await openSite();
    for (let count = 0; count < 4; count++) await askAs('ann', 'run');
    await submitAs('bob');
    const kinds = (await drain(5)).map(({ kind }) => kind);
    expect(kinds).toEqual(['run', 'judge', 'run', 'run', 'run']);
  });

  test('an account that holds every slot gives its youngest job up to a newcomer', async () => {
    const { db, submitAs, addWorker } = await openSite();
    const worker = addWorker({ slots: 2 });
    for (let count = 0; count < 3; count++) await submitAs('ann');
    const [, youngest] = [await worker.take(), await worker.take()];
    const newcomer = await submitAs('bob');
    expect(await worker.take()).toMatchObject({ type: 'stop', jobId: youngest.jobId });
    youngest.say({ type: 'stopped' });
    expect(await worker.take()).toMatchObject({ type: 'job', submissionId: newcomer });
    expect(await db.job.findUnique({ where: { id: youngest.jobId } })).toMatchObject({
      leasedBy: null,
      attempts: 0,
    });
  });

  test('a run whose caller has left is dropped, and stopped if it had begun', async () => {
    const { db, askAs, submitAs, addWorker } = await openSite();
    const worker = addWorker();
    const leaving = new AbortController();
    const asked = [await askAs('ann', 'run', leaving.signal)];
    const running = await worker.take();
    asked.push(await askAs('ann', 'run', leaving.signal));
    leaving.abort();
    expect(await Promise.allSettled(asked.map(({ answer }) => answer))).toMatchObject(
      Array(2).fill({ status: 'rejected', reason: { name: 'AbortError' } }),
    );
    expect(await worker.receive()).toMatchObject({ type: 'stop', jobId: running.jobId });
    running.say({ type: 'stopped' });
    const next = await submitAs('ann');
    expect((await worker.take()).submissionId).toBe(next);
    expect(await db.job.count()).toBe(1);
  });

  test("a deleted account's runs end at once, and one that had begun is stopped", async () => {
    const { services, askAs, addWorker } = await openSite();
    const worker = addWorker();
    const asked = [await askAs('ann', 'run'), await askAs('ann', 'run')];
    const running = await worker.take();
    await removeAccount(services, { id: 'ann' });
    expect(await worker.receive()).toMatchObject({ type: 'stop', jobId: running.jobId });
    expect(await Promise.all(asked.map(({ answer }) => answer))).toEqual([null, null]);
  }, 30_000);

  test('searches follow wrong answers, take half the slots at most, and give way to judging', async () => {
    const { db, submitAs, addWorker, judged } = await openSite();
    const worker = addWorker({ slots: 2 });
    const wrong = await Promise.all([submitAs('ann'), submitAs('bob')]);
    for (const job of [await worker.take(), await worker.take()]) job.finish('WA');
    await Promise.all(wrong.map(judged));
    const search = await worker.take();
    expect(search.kind).toBe('search');

    await submitAs('cho');
    expect((await worker.take()).kind).toBe('judge');
    const urgent = await submitAs('dan');
    expect(await worker.take()).toMatchObject({
      type: 'stop',
      submissionId: search.submissionId,
    });
    search.say({ type: 'stopped' });
    expect(await worker.take()).toMatchObject({ kind: 'judge', submissionId: urgent });
    expect(await db.job.findMany({ where: { kind: 'search' } })).toMatchObject(
      Array(2).fill({ leasedBy: null, attempts: 0 }),
    );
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
      message: 'Its next message shows whether it was asked to stop',
    });
    expect((await busy.take()).type).toBe('job');
  });

  test('a search has a share of the judge for as long as someone waits for it', async () => {
    const { services, db, submitAs, addWorker, judged } = await openSite();
    const worker = addWorker();
    const id = await submitAs('ann');
    (await worker.take()).finish('WA');
    const search = await worker.take();
    await judged(id);
    const priority = async () =>
      (await db.job.findUnique({ where: { id: search.jobId } })).priority;

    const [tab, otherTab] = [awaitCounterexample(services, id), awaitCounterexample(services, id)];
    await expect.poll(priority).toBe(35);
    await otherTab.leave();
    await expect.poll(priority).toBe(35);
    await tab.leave();
    expect(await priority()).toBe(40);

    const busy = await submitAs('bob');
    expect(await worker.take()).toMatchObject({ type: 'stop', jobId: search.jobId });
    search.say({ type: 'stopped' });
    const judging = await worker.take();
    expect(judging.submissionId).toBe(busy);
    await submitAs('bob');
    await db.job.updateMany({
      where: { userId: 'bob', leasedBy: null },
      data: { createdAt: new Date(Date.now() + 60_000) },
    });
    const { view } = awaitCounterexample(services, id);
    await expect.poll(priority).toBe(35);
    judging.finish();
    const again = await worker.take();
    expect(again.jobId).toBe(search.jobId);
    again.say({ type: 'result', result: NOTHING_FOUND });
    expect(await view).toMatchObject({ found: false, tried: { inputs: 7 } });
  });

  test('an awaited search does not queue again behind the backlog that its verdict came through', async () => {
    const { services, db, submitAs, addWorker } = await openSite();
    const id = await submitAs('ann');
    for (const name of ['bob', 'ann', 'cho']) await submitAs(name);
    const worker = addWorker();
    (await worker.take()).finish('WA');
    const next = await worker.take();
    const { leave } = awaitCounterexample(services, id);
    await expect.poll(() => db.job.count({ where: { priority: 35 } })).toBe(1);
    next.finish();
    expect(await worker.take()).toMatchObject({ kind: 'search', submissionId: id });
    await leave();
  });

  test('the search of accepted code goes last, and is given up after a long wait', async () => {
    const { services, db, scheduler, submitAs, addWorker, judged, rejudge } =
      await openSite(AFTER_AC);
    const worker = addWorker();
    const id = await submitAs('ann');
    const first = await worker.take();
    await rejudge();
    first.finish('AC');
    await expect.poll(() => db.job.count({ where: { kind: 'search' } })).toBe(1);
    const rejudging = await worker.take();
    expect(rejudging.kind).toBe('judge');
    await submitAs('bob');
    expect((await worker.take()).type).toBe('stop');
    rejudging.finish('IE');
    await worker.take();
    await judged(id);

    const { view } = awaitCounterexample(services, id);
    await new Promise((resolve) => services.events.on('queue', resolve));
    await db.job.updateMany({ where: { kind: 'search' }, data: { createdAt: new Date(0) } });
    scheduler.review();
    expect(await view).toMatchObject({ found: false, tried: null });
    expect(await db.job.count({ where: { kind: 'search' } })).toBe(0);
  });

  test('a busy site does not search accepted code', async () => {
    const { db, submitAs, addWorker, judged } = await openSite(AFTER_AC);
    const stuck = { kind: 'run', priority: 10, turn: 0, needs: 'c' };
    await db.job.createMany({ data: Array(16).fill(stuck) });
    const id = await submitAs('ann');
    (await addWorker().take()).finish('AC');
    await judged(id);
    expect(await db.job.count({ where: { kind: 'search' } })).toBe(0);
  });
});
