// Two runners on one database, as two web processes would be, with work that the test plays.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Events } from '@/lib/base/events';
import { storeBlob } from '@/lib/db/blobs';
import { tidy } from '@/lib/operations/housekeeping';
import { cancelTask, readTask } from '@/lib/tasks/follow';
import { releaseTasks } from '@/lib/tasks/rows';
import { TaskRunner } from '@/lib/tasks/runner';
import { hasPostgres, usePostgres } from '../../support/backing-services';
import { tempFolder } from '../../support/folders';
import { openServices } from '../../support/services';

const DAY_MS = 24 * 60 * 60 * 1000;
const SOON = { timeout: 30_000 };
const newDatabase = usePostgres();

describe.each(hasPostgres() ? ['SQLite', 'PostgreSQL'] : ['SQLite'])('tasks on %s', (database) => {
  async function open() {
    const folder = tempFolder();
    const DATABASE_URL = database === 'SQLite' ? undefined : await newDatabase();
    const services = await openServices(folder, { DATABASE_URL, NEMO_CACHE_DIR: folder });
    const { db, log } = services;
    const person = await db.user.create({ data: { username: 'a', name: 'a', email: 'a' } });
    const follower = { services, person, locale: 'en' };
    const attempts = [];

    /** It hears no event of another, and its work ignores the signal, so only the rows keep order. */
    function newRunner() {
      const runner = new TaskRunner(
        { db, log, events: new Events() },
        async ({ attempt }, progress) => {
          await new Promise((finish, crash) => attempts.push({ finish, crash, ...progress }));
          const data = { admin: 'a', action: `attempt ${attempt}`, subject: '{}' };
          return {
            store: (transaction) => transaction.adminAction.create({ data }).then(() => attempt),
          };
        },
      );
      onTestFinished(() => runner.stop());
      return runner;
    }
    const read = (id) => readTask(follower, `${id}`);
    return {
      ...{ services, db, follower, attempts, newRunner, read },
      start: (runner, input = {}) =>
        runner.start({ kind: 'played', userId: person.id, locale: 'en', input }),
      reaches: (id, state) =>
        vi.waitFor(async () => expect(await read(id)).toMatchObject(state), SOON),
      stored: async () => (await db.adminAction.findMany()).map(({ action }) => action),
      /** Lets an attempt finish, and waits until its runner is through with it. */
      async finish(index) {
        attempts[index].finish();
        await vi.waitUntil(() => attempts[index].signal.aborted, SOON);
      },
    };
  }

  test('a task whose process stalls is taken over by one other, and applied once', async () => {
    const { db, attempts, newRunner, start, reaches, stored, finish } = await open();
    const id = await start(newRunner());
    attempts[0].report(1, 4);
    await reaches(id, { status: 'running', progress: { done: 1, total: 4 } });
    await releaseTasks(db);
    for (const runner of [newRunner(), newRunner()]) void runner.resumeInterrupted();
    await vi.waitUntil(
      async () => attempts.length > 1 || void (await releaseTasks(db, [{ id, attempt: 1 }])),
      SOON,
    );
    await finish(0);
    await finish(1);
    await reaches(id, { status: 'done', attempt: 2, result: 2 });
    expect([attempts.length, await stored()]).toEqual([2, ['attempt 2']]);
  });

  test('a cancellation holds even if the work has just finished, and frees the file', async () => {
    const { db, follower, newRunner, start, read, stored, finish } = await open();
    const id = await start(newRunner(), { file: { hash: await storeBlob(db, 'upload') } });
    await expect(db.blob.deleteMany()).rejects.toMatchObject({ code: 'P2003' });
    await cancelTask(follower, `${id}`);
    await finish(0);
    expect(await read(id)).toMatchObject({ status: 'cancelled', result: null });
    expect(await stored()).toEqual([]);
    expect(await db.blob.deleteMany()).toEqual({ count: 1 });
    await expect(cancelTask(follower, `${id}`)).rejects.toMatchObject({ key: 'taskEnded' });
    const other = { ...follower, person: { id: 'other', role: 'learner' } };
    await expect(readTask(other, `${id}`)).rejects.toMatchObject({ key: 'noSuchTask' });
  });

  test('a task fails visibly after three attempts, after a day, or on a fault, and goes after a week', async () => {
    const { services, db, attempts, newRunner, start, reaches } = await open();
    const first = newRunner();
    const [tired, old, faulty] = [await start(first), await start(first), await start(first)];
    attempts[2].crash(new Error('private'));
    await reaches(faulty, { status: 'failed', refusal: { status: 500, code: 'internal' } });
    await first.stop();
    const leasedUntil = new Date(0);
    await db.task.update({ where: { id: tired }, data: { attempt: 3, leasedUntil } });
    await db.task.update({
      where: { id: old },
      data: { createdAt: new Date(Date.now() - DAY_MS), leasedUntil },
    });
    void newRunner().resumeInterrupted();
    const refusal = { code: 'taskInterrupted', detail: expect.stringContaining('Start it again') };
    for (const id of [tired, old]) await reaches(id, { status: 'failed', refusal });
    expect(attempts).toHaveLength(3);

    const leftAfter = (days) =>
      tidy(services, { now: new Date(Date.now() + days * DAY_MS) }).then(() => db.task.count());
    expect([await leftAfter(6), await leftAfter(8)]).toEqual([3, 0]);
  });
});
