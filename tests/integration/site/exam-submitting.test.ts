// What is sent in time in an exam is taken, however busy the site is.
import { expect, test } from 'vitest';
import { RateLimit } from '@/lib/base/rate-limit';
import { submit } from '@/lib/submissions/submit';
import { inMinutes } from '../../support/exams';
import { openPlayedSite, SLUG } from '../../support/played-workers';

const CODE = { problem: SLUG, language: 'python', source: 'pass' };

async function openExam(dueInMinutes: number) {
  const { services } = await openPlayedSite();
  const fields = { id: 'a', name: 'a', username: 'a', email: 'a' };
  const person = { ...(await services.db.user.create({ data: fields })), memberships: [] };
  const times = { opensAt: inMinutes(-60), dueAt: inMinutes(dueInMinutes) };
  const problems = { create: { problemId: 1, position: 0 } };
  await services.db.problemSet.create({
    data: { title: 'Exam', kind: 'exam', ...times, problems },
  });
  return { services, send: (key?, arrivedAt?) => submit(services, person, CODE, key, arrivedAt) };
}

test('it has the time at which it arrived, though it is stored after the end', async () => {
  const { services, send } = await openExam(-5);
  const arrivedAt = new Date(inMinutes(-6));
  const id = await send(null, arrivedAt);
  expect(await services.db.submission.findMany()).toMatchObject([{ id, createdAt: arrivedAt }]);
  await expect(send()).rejects.toMatchObject({ key: 'examOver' });
});

test('neither a full queue nor runs keep it out, and a retry uses nothing up', async () => {
  const { services, send } = await openExam(60);
  const waiting = { kind: 'run', priority: 10, turn: 0, needs: 'swift' };
  await services.db.job.createMany({ data: Array(2000).fill(waiting) });
  services.limits.judging = new RateLimit(2, 'tooManySubmissions', undefined, 3_600_000);
  for (const _run of [1, 2]) await services.limits.judging.take('a');

  const first = await send('key');
  expect([await send('key'), await send('key')]).toEqual([first, first]);
  expect(await send()).toBeGreaterThan(first);
  await expect(send()).rejects.toMatchObject({ key: 'tooManySubmissions' });

  await services.db.problemSet.deleteMany();
  await services.limits.judging.reset('a');
  await expect(send()).rejects.toMatchObject({ key: 'queueFull' });
});
