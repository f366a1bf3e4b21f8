import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { outcomeOf } from '../../support/browser-client';
import { createClass } from '../../support/classes';
import type { Client } from '../../support/client';
import { backdate, examTerms, inMinutes } from '../../support/exams';
import { serveFolder, startServer } from '../../support/server';
import { RIGHT, rotateAfter, WRONG } from '../../support/solutions';

const SETTINGS = { NEMO_LANGUAGES: 'python,typescript' };
const server = await startServer(SETTINGS);
afterAll(() => server.stop());
const course = await createClass(server, { learners: 5 });
const { teacher, assistant, outsider } = course;
const PROBLEM = '/problems/rotate-image';
const MINUTE_MS = 60_000;

/** It is deleted after the test, so that all can share a class and a problem. */
async function createExam({ onTestFinished }, terms = {}) {
  const given = { problems: ['rotate-image'], ...examTerms(terms) };
  const { id } = await course.createSet(given);
  const path = `/sets/${id}`;
  onTestFinished(() => teacher.send('DELETE', path));
  const end = () => teacher.ok('PUT', path, { ...given, dueAt: inMinutes(-3) });
  return { id, path, end };
}

async function firstEvent(client: Client, path: string) {
  for await (const event of client.events(path)) return event;
}

const ownExam = async (client: Client) => (await firstEvent(client, '/exams/events')).exams[0];
const sourcesAt = async (client: Client, path: string) =>
  (await client.get(PROBLEM + path)).items.map(({ source }) => source);

test('a personal window starts once, and only then shows its problems', async (context) => {
  const [learner] = course.learners;
  const { path } = await createExam(context, { durationMinutes: 30 });
  const events = learner.events('/exams/events');
  expect((await events.next()).value.exams).toMatchObject([
    { minutes: 30, startedAt: null, problems: [] },
  ]);

  const starts = await Promise.all([1, 2].map(() => learner.ok('POST', `${path}/start`)));
  const { own } = starts[0];
  expect(starts[1].own).toEqual(own);
  expect(Date.parse(own.endsAt) - Date.parse(own.startedAt)).toBe(30 * MINUTE_MS);
  expect((await events.next()).value.exams).toMatchObject([
    { startedAt: own.startedAt, endsAt: own.endsAt, problems: [{ slug: 'rotate-image' }] },
  ]);
  await events.return();

  expect(await ownExam(course.learners[1])).toMatchObject({ startedAt: null, problems: [] });
  expect([await ownExam(outsider), await ownExam(assistant)]).toEqual([undefined, undefined]);
  expect(await outcomeOf(outsider.send('POST', `${path}/start`))).toBe('403 membersOnly');
  expect(await outcomeOf(teacher.send('POST', `${path}/start`))).toBe('403 notAnExaminee');
});

test('added time reaches every end, and every open page, once', async (context) => {
  const learners = course.learners.slice(0, 3);
  const { path } = await createExam(context, { durationMinutes: 30 });
  await assistant.ok('PUT', `${path}/extensions/${learners[1].name}`, { dueAt: inMinutes(200) });
  const { revision } = await learners[0].ok('POST', `${path}/start`);
  const streams = learners.map((learner) => learner.events('/exams/events'));
  const nextEnds = () =>
    Promise.all(streams.map(async (each) => Date.parse((await each.next()).value.exams[0].endsAt)));
  const before = await nextEnds();
  expect(new Set(before).size).toBe(3);

  const add = (by) => outcomeOf(by.send('POST', `${path}/added-time`, { minutes: 7, revision }));
  expect(await add(assistant)).toBe('403 teachersOnly');
  expect([await add(teacher), await add(teacher)]).toEqual(['200', '409 examChanged']);
  expect(await nextEnds()).toEqual(before.map((end) => end + 7 * MINUTE_MS));
  await Promise.all(streams.map((each) => each.return()));
  const { endsAt } = await firstEvent(teacher, `${path}/live/events`);
  expect(Date.parse(endsAt)).toBe(before[1] + 7 * MINUTE_MS);
});

test('an exam that has ended takes added time, or a release that can be taken back', async (context) => {
  const [learner, extended] = course.learners;
  const { path, end } = await createExam(context);
  const submit = () => outcomeOf(learner.send('POST', '/submissions', RIGHT));
  const add = (minutes) => outcomeOf(teacher.send('POST', `${path}/added-time`, { minutes }));
  const release = (method) => outcomeOf(teacher.send(method, `${path}/release`));
  await end();
  expect(await submit()).toBe('403 examOver');
  expect([await add(1), await add(0)]).toEqual([
    '422 addedTimeTooShort',
    expect.stringMatching(/^4/),
  ]);
  expect([await add(60), await submit()]).toEqual(['200', '201']);

  await teacher.ok('PUT', `${path}/extensions/${extended.name}`, { dueAt: inMinutes(200) });
  await end();
  expect([await submit(), await release('PUT')]).toEqual(['403 examOver', '409 examNotOver']);
  await teacher.ok('DELETE', `${path}/extensions/${extended.name}`);
  expect([await release('PUT'), await release('PUT')]).toEqual(['200', '200']);
  expect([await submit(), await add(60)]).toEqual(['201', '409 timeAfterRelease']);
  expect([await release('DELETE'), await submit()]).toEqual(['200', '403 examOver']);
});

test.for(['homework', 'exam'])('%s names the languages that it allows', async (kind, context) => {
  const [learner] = course.learners;
  await createExam(context, { kind, languages: ['typescript', 'java'] });
  const { status, body } = await learner.send('POST', '/submissions', RIGHT);
  expect([status, body.code]).toEqual([422, 'languageNotAllowed']);
  expect(body.detail).toContain('TypeScript, Java.');
  expect(await outcomeOf(outsider.send('POST', '/submissions', RIGHT))).toBe('201');
});

test('a request that is begun in time and finished later has the later time', async () => {
  const [learner] = course.learners;
  const body = JSON.stringify(RIGHT);
  const sending = request(`${server.url}/api/v1/submissions`, {
    method: 'POST',
    headers: { ...learner.headers, 'X-Nemo-Arrival': inMinutes(-60) },
  });
  await new Promise((resolve) => sending.write(body.slice(0, 10), resolve));
  await learner.get('/submissions');
  const finishedAt = Date.now();
  const [response] = await once(sending.end(body.slice(10)), 'response');
  const { createdAt } = JSON.parse(Buffer.concat(await response.toArray()).toString());
  expect(Date.parse(createdAt)).toBeGreaterThanOrEqual(finishedAt);
});

test('earlier work is out of reach in an exam, and back beside the exam’s after it', async (context) => {
  const learner = course.learners[4];
  const save = (source, more = {}) =>
    learner.ok('PUT', `${PROBLEM}/drafts`, { language: 'python', source, ...more });
  const saveInputs = (inputs, more = {}) =>
    learner.ok('PUT', `${PROBLEM}/run-inputs`, { inputs, ...more });
  const readInputs = () => learner.get(`${PROBLEM}/run-inputs`);
  const HISTORY = '/drafts/history?language=python';
  await save('oldest');
  await save('before');
  await saveInputs(['before']);
  const { id, path, end } = await createExam(context, { durationMinutes: 30 });
  await save('planted', { exam: id, language: 'java' });
  await learner.ok('POST', `${path}/start`);

  // From a tab that was open before, and from one that had no connection.
  await save('late', { exam: 0, revision: 2 });
  await save('later', { exam: 0, replaces: ['before'] });
  await saveInputs(['late'], { exam: 0 });
  expect([await sourcesAt(learner, '/drafts'), await sourcesAt(learner, HISTORY)]).toEqual([
    [],
    [],
  ]);
  expect(await readInputs()).toEqual({ inputs: null, revision: 0 });
  for (const asked of [
    '/drafts?exam=0',
    `${HISTORY}&exam=0`,
    '/run-inputs?exam=0',
    '/drafts?exam=999',
  ])
    expect(await outcomeOf(learner.send('GET', PROBLEM + asked))).toBe('403 workFromBeforeExam');

  await save('in the exam', { revision: 0 });
  await save('only in the exam', { language: 'c' });
  await saveInputs(['in the exam'], { revision: 0 });
  await end();
  expect((await learner.get(`${PROBLEM}/drafts`)).items).toMatchObject([
    { source: 'only in the exam', revision: 1 },
    { source: 'later', hasConflict: true },
    { source: 'planted' },
  ]);
  const { items } = await learner.get(PROBLEM + HISTORY);
  expect(items.map(({ source, reason }) => `${reason}: ${source}`)).toEqual([
    'exam: in the exam',
    'conflict: late',
    'replaced: oldest',
  ]);
  expect((await readInputs()).inputs).toEqual(['before', 'late', 'in the exam']);
  await saveInputs(['tidied']);
  expect((await readInputs()).inputs).toEqual(['tidied']);
  await save('practice', { language: 'c', revision: 1 });

  await teacher.ok('POST', `${path}/added-time`, { minutes: 60 });
  expect(await sourcesAt(learner, '/drafts')).toEqual(['only in the exam', 'in the exam']);
  expect((await readInputs()).inputs).toEqual(['in the exam']);
  await teacher.ok('DELETE', path);
  expect(await sourcesAt(learner, HISTORY)).toContain('in the exam');
});

test('staff see where each learner is, and read what was not submitted', async (context) => {
  const [absent, idle, runner, done, over] = course.learners;
  const { id, path } = await createExam(context, { durationMinutes: 30 });
  const save = (source) => over.ok('PUT', `${PROBLEM}/drafts`, { language: 'python', source });
  await over.ok('POST', `${path}/start`);
  await save('in time');
  await backdate(server, id, 25);
  for (const learner of [idle, runner, done]) await learner.ok('POST', `${path}/start`);
  await backdate(server, id, 6);
  await idle.get(`${PROBLEM}/drafts`);
  await backdate(server, id, 6);
  await idle.get(`${PROBLEM}/drafts`);
  await runner.ok('POST', '/runs', RIGHT);
  await done.submit(WRONG);
  const accepted = await done.submit(RIGHT);
  await save('too late');
  await save('later still');

  const events = assistant.events(`${path}/live/events`);
  const { examinees, counts } = (await events.next()).value;
  const rows = course.learners.map(({ name }) => examinees.find((row) => row.username === name));
  expect(rows).toMatchObject([
    { state: 'notStarted', endsAt: null, cells: [null] },
    { state: 'stalled', cells: [null] },
    { state: 'started', cells: [null] },
    { state: 'submitted', cells: [{ status: 'solved', submissionId: accepted.id }] },
    { state: 'outOfTime', cells: [null] },
  ]);
  expect(Object.values(counts)).toEqual([1, 1, 1, 1, 1]);
  await absent.ok('POST', `${path}/start`);
  for await (const event of events) if (event.counts.notStarted === 0) break;

  const drafts = `${path}/drafts/${over.name}`;
  expect((await assistant.get(drafts)).items).toMatchObject([
    { problem: 'rotate-image', source: 'in time', isLate: false },
    { source: 'later still', isLate: true },
  ]);
  expect(await outcomeOf(done.send('GET', drafts))).toBe('403 classStaffOnly');
  const ofOutsider = teacher.send('GET', `${path}/drafts/${outsider.name}`);
  expect(await outcomeOf(ofOutsider)).toBe('404 noSuchExaminee');
});

test('a server that is killed keeps the start, the draft and the submission', async () => {
  const [learner] = course.learners;
  const { id } = await course.createSet(examTerms({ durationMinutes: 30 }));
  const { own } = await learner.ok('POST', `/sets/${id}/start`);
  const code = rotateAfter('# sent as the server died');
  await learner.ok('PUT', `${PROBLEM}/drafts`, code);
  const send = () => learner.with({ 'Idempotency-Key': 'once' }).ok('POST', '/submissions', code);
  const sent = await send();
  await server.kill('SIGKILL');

  const port = new URL(server.url).port;
  const restarted = await serveFolder(server.folder, { ...SETTINGS, PORT: port });
  try {
    expect(await ownExam(learner)).toMatchObject({ startedAt: own.startedAt, endsAt: own.endsAt });
    expect(await sourcesAt(learner, '/drafts')).toEqual([code.source]);
    await backdate(restarted, id, 31);
    expect(await outcomeOf(learner.send('POST', '/submissions', code))).toBe('403 examOver');
    expect((await send()).id).toBe(sent.id);
    expect(await learner.verdictsOf(sent.id)).toEqual(['AC']);
    expect((await learner.ok('POST', `/sets/${id}/start`)).problems[0].status).toBe('solved');
  } finally {
    await restarted.kill();
  }
});
