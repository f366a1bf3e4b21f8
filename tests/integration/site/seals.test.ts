// What needs a job held in mid-air, or both databases: seals, and answers that come after an exam has opened.
import { describe, expect, onTestFinished, test } from 'vitest';
import { withHelp } from '@/lib/problems/set-facts';
import { stressTest } from '@/lib/submissions/counterexamples';
import { watchSubmission } from '@/lib/submissions/read';
import { recordCode } from '@/lib/submissions/recordings';
import { runCode } from '@/lib/submissions/runs';
import { keepSealsCurrent, updateSeals } from '@/lib/submissions/seals';
import { hasPostgres, usePostgres } from '../../support/backing-services';
import { openPlayedSite, SLUG } from '../../support/played-workers';

const newDatabase = usePostgres();
const DATABASES = [
  ['SQLite', () => ({})],
  ...(hasPostgres() ? [['PostgreSQL', async () => ({ DATABASE_URL: await newDatabase() })]] : []),
];

const inMinutes = (minutes: number) => new Date(Date.now() + minutes * 60_000);
const ANN = { id: 'ann', role: 'learner', memberships: [{ classId: 1, role: 'learner' }] };
const { signal } = new AbortController();

/** Ann learns in a class, and Tom assists in it. Nobody else is in it. */
async function openClass(environment = {}) {
  const site = await openPlayedSite(environment);
  const { db } = site;
  await db.problem.updateMany({ data: { isReleased: true } });
  await db.classroom.create({ data: { name: 'Class' } });
  for (const [id, role] of [
    ['ann', 'learner'],
    ['tom', 'assistant'],
  ]) {
    const memberships = { create: { classId: 1, role } };
    await db.user.create({ data: { id, name: id, username: id, email: id, memberships } });
  }
  const openExam = (terms = {}) =>
    db.problemSet.create({
      data: {
        ...{
          title: 'Exam',
          kind: 'exam',
          classId: 1,
          opensAt: inMinutes(-60),
          dueAt: inMinutes(60),
        },
        ...{ problems: { create: { problemId: 1, position: 0 } }, ...terms },
      },
    });
  return { ...site, openExam };
}

describe.each(DATABASES)('%s', (_name, environmentOf) => {
  test('seals follow the exam both ways, at start-up and after a change, with the standings', async () => {
    const { services, db, openExam, submitAs, addWorker, judged } = await openClass(
      await environmentOf(),
    );
    const worker = addWorker();
    async function solve(name: string) {
      const id = await submitAs(name);
      (await worker.take()).finish();
      await judged(id);
    }
    const idsOf = (rows) => rows.map(({ userId }) => userId).sort();
    const state = async () => ({
      sealed: idsOf(await db.submission.findMany({ where: { isSealed: true } })),
      ranked: idsOf(await db.total.findMany({ where: { period: 'all' } })),
      bests: idsOf(await db.best.findMany({ where: { measure: 'cpuMs' } })),
      accepted: (await db.problemCounts.findFirst()).accepted,
    });
    const others = ['out', 'tom'];
    const everyone = ['ann', ...others];
    const sealed = { sealed: ['ann'], ranked: others, bests: others, accepted: 2 };
    const unsealed = { sealed: [], ranked: everyone, bests: everyone, accepted: 3 };

    await openExam();
    for (const name of everyone) await solve(name);
    expect(await state()).toEqual(sealed);

    await db.problemSet.updateMany({ data: { dueAt: inMinutes(-5) } });
    // As two web processes would.
    for (const stop of [keepSealsCurrent(services), keepSealsCurrent(services)])
      onTestFinished(stop);
    await expect.poll(state).toEqual(unsealed);

    await db.problemSet.updateMany({ data: { extendedTo: inMinutes(30) } });
    services.events.publish('sets');
    await expect.poll(state).toEqual(sealed);

    await db.problemSet.deleteMany();
    services.events.publish('sets');
    await expect.poll(state).toEqual(unsealed);
  });

  test('in a personal window, only what follows the start is sealed', async () => {
    const { services, db, openExam, submitAs } = await openClass(await environmentOf());
    const { id: setId } = await openExam({ durationMinutes: 30 });
    await submitAs('ann');
    await db.submission.updateMany({ data: { createdAt: inMinutes(-10) } });
    await db.sitting.create({ data: { setId, userId: 'ann', startedAt: inMinutes(-5) } });
    await submitAs('ann');
    await updateSeals(services);
    const submissions = await db.submission.findMany({ orderBy: { id: 'asc' } });
    expect(submissions.map(({ isSealed }) => isSealed)).toEqual([false, true]);
  });
});

const CODE = { problem: SLUG, language: 'python', source: 'pass' };

test.each([
  ['a run', (services) => runCode(services, ANN, { ...CODE, inputs: ['[2]'] }, 'en', signal)],
  ['a recording', (services) => recordCode(services, ANN, { ...CODE, input: '[2]' }, 'en', signal)],
  ['a stress test', (services) => stressTest(services, ANN, CODE, 'en', signal)],
])('%s that is answered after an exam has opened is refused', async (_name, ask) => {
  const { services, scheduler, openExam, addWorker } = await openClass();
  const worker = addWorker();
  await expect.poll(() => scheduler.workerCount).toBe(1);
  const outcome = ask(services).catch((refusal) => refusal);
  const job = await worker.take();
  await openExam();
  job.say({ type: 'result', result: { verdict: 'AC', cases: [], disagreements: [] } });
  expect(await outcome).toMatchObject({ status: 403, key: 'helpNotReleased' });
});

test('so is any other help that took a while, and the stream of an earlier submission ends', async () => {
  const { services, db, openExam, submitAs, drain } = await openClass();
  const id = await submitAs('ann');
  await db.submission.updateMany({ data: { createdAt: inMinutes(-90) } });
  const stream = watchSubmission(services, id, { person: ANN, locale: 'en' }, signal);
  expect((await stream.next()).value).toMatchObject({ status: 'queued' });

  await expect(withHelp(db, ANN, 1, 'growth', openExam)).rejects.toMatchObject({ status: 403 });
  expect(await db.problemSet.count()).toBe(1);
  await drain(1);
  expect(await stream.next()).toMatchObject({ done: true });
});
