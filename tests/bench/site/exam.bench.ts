// A class sits an exam. All start within one minute, and all submit within the last, each a few
// seconds before their own end. It makes the requests of their browsers, but for scripts and fonts.
// To try it out: EXAM_LEARNERS=8 EXAM_MINUTE_SECONDS=4.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { BrowserClient } from '../../support/browser-client';
import { createClass } from '../../support/classes';
import { EVERY_LANGUAGE } from '../../support/cli';
import { PASSWORD } from '../../support/client';
import { examTerms } from '../../support/exams';
import { startServer } from '../../support/server';
import { solutionIn, unseen } from '../speed/contest';
import { quantile, timed } from '../statistics';

const LEARNERS = Number(process.env.EXAM_LEARNERS ?? 200);
const MINUTE_MS = Number(process.env.EXAM_MINUTE_SECONDS ?? 60) * 1000;
const SAVE_EVERY_MS = MINUTE_MS / 12;
const PROBLEMS = ['rotate-image', 'decompression', 'colored-paper'];
const LANGUAGES = ['python', 'cpp', 'java', 'python', 'javascript', 'c', 'typescript'];

const server = await startServer({
  ...EVERY_LANGUAGE,
  NEMO_SUBMISSIONS_PER_MINUTE: undefined,
  NEMO_SEARCH_AFTER_AC: undefined,
  NEMO_SIGN_UPS_PER_HOUR: '0',
});
afterAll(() => server.stop());

const times: Record<string, number[]> = {};
const note = (what, ms) => (times[what] ??= []).push(ms);
const sleepUntil = (time) => sleep(Math.max(0, time - Date.now()));

async function measure(what, action) {
  const { result, ms } = await timed(action);
  note(what, ms);
  return result;
}

function loadPage(client, what, path) {
  return measure(what, async () => {
    const response = await fetch(server.url + path, { headers: client.headers });
    await response.text();
    if (response.status !== 200) throw new Error(`${path} gave ${response.status}`);
  });
}

/** Holds a stream open, as a tab does. Gives the function that closes it. */
function hold(client, path, onEvent = (_event) => {}) {
  const closed = new AbortController();
  async function follow() {
    for await (const event of client.events(path, undefined, closed.signal)) await onEvent(event);
  }
  const following = follow().catch((error) => {
    if (!closed.signal.aborted) throw error;
  });
  return () => (closed.abort(), following);
}

async function enrol(add, index) {
  const [browser, name] = [new BrowserClient(server.stranger), `learner-${index}`];
  await browser.send('POST', '/session/new-account', { username: name, password: PASSWORD });
  await add({ name });
  return browser.client;
}

async function startExam(client, setPath) {
  await loadPage(client, 'set page', setPath);
  const streams = [hold(client, '/sets/events'), hold(client, '/exams/events')];
  const { own } = await measure('start', () => client.ok('POST', `${setPath}/start`));
  await loadPage(client, 'set page', setPath);
  await Promise.all(streams.map((close) => close()));
  return Date.parse(own.startedAt);
}

async function openProblem(client, slug, exam) {
  const path = `/problems/${slug}`;
  await loadPage(client, 'problem page', path);
  await measure('read drafts', () =>
    Promise.all(['drafts', 'run-inputs'].map((part) => client.get(`${path}/${part}?exam=${exam}`))),
  );
}

async function sit(client, index, exam, added) {
  const code = unseen(
    solutionIn(PROBLEMS[index % PROBLEMS.length], LANGUAGES[index % LANGUAGES.length]),
  );
  const path = `/problems/${code.problem}`;
  const startedAt = await startExam(client, `/sets/${exam}`);
  for (const slug of new Set([PROBLEMS[0], code.problem])) await openProblem(client, slug, exam);

  let heard;
  const redraws = [];
  const closeTab = hold(client, '/exams/events', ({ exams: [own], spreadMs }) => {
    if (heard && heard.revision !== own.revision) {
      note('added time reaches a tab', Date.now() - added.at);
      const redraw = () => loadPage(client, 'problem page', path);
      redraws.push(sleep(Math.random() * spreadMs).then(redraw));
    }
    heard = own;
  });

  const submitAt = startedAt + 2 * MINUTE_MS - (MINUTE_MS * (2 + (index % 4))) / 60;
  for (let revision = 0; Date.now() + SAVE_EVERY_MS < submitAt; revision++) {
    const source = code.source.slice(0, 20 * (revision + 1));
    const draft = { language: code.language, source, revision, exam };
    const saving = measure('save a draft', () => client.ok('PUT', `${path}/drafts`, draft));
    await Promise.all([saving, sleep(SAVE_EVERY_MS)]);
  }
  await sleepUntil(submitAt);
  const sentAt = Date.now();
  const sender = client.with({ 'Idempotency-Key': randomUUID() });
  const { status, body } = await measure('submit', () => sender.send('POST', '/submissions', code));
  const judged =
    status === 201 && (await client.until(body.id, (state) => state.status === 'done'));
  const judgedAt = Date.now();
  if (judged) {
    note('recorded time after sending', Date.parse(body.createdAt) - sentAt);
    note('verdict', judgedAt - sentAt);
  }
  await Promise.all([closeTab(), ...redraws]);
  const endsAt = Date.parse(heard.endsAt);
  return { sentAt, judgedAt, wasSentInTime: sentAt < endsAt, isLate: body.code === 'examOver' };
}

test(`${LEARNERS} learners sit an exam`, async () => {
  const { teacher, add, createSet } = await createClass(server, { learners: 0 });
  const clients = [];
  while (clients.length < LEARNERS) {
    const indices = [0, 1].map((step) => clients.length + step).filter((each) => each < LEARNERS);
    clients.push(...(await Promise.all(indices.map((index) => enrol(add, index)))));
  }
  // A site that is in use has loaded the code of its pages.
  await fetch(`${server.url}/problems/${PROBLEMS[0]}`).then((response) => response.text());
  const { id } = await createSet(examTerms({ durationMinutes: 1, problems: PROBLEMS }));
  const closeWatch = hold(teacher, `/sets/${id}/live/events`);

  const added = { at: 0 };
  const adding = sleep(MINUTE_MS * 0.9).then(() => {
    added.at = Date.now();
    return teacher.ok('POST', `/sets/${id}/added-time`, { minutes: 1 });
  });
  const sittings = await Promise.all(
    clients.map(async (client, index) => {
      await sleep((index * MINUTE_MS) / LEARNERS);
      return sit(client, index, id, added);
    }),
  );
  await Promise.all([adding, closeWatch()]);

  const { items } = await teacher.get(`/sets/${id}/progress?limit=200`);
  const last = (key) => Math.max(...sittings.map((sitting) => sitting[key]));
  const late = sittings.filter(({ isLate }) => isLate).length;
  const outcome = {
    'sent in time': sittings.filter(({ wasSentInTime }) => wasSentInTime).length,
    late,
    lost: LEARNERS - late - items.filter(({ solved }) => solved === 1).length,
    'last verdict after the last submission, s': (last('judgedAt') - last('sentAt')) / 1000,
  };
  const spreadOf = (values) => ({
    count: values.length,
    'median ms': Math.round(quantile(values, 0.5)),
    'p95 ms': Math.round(quantile(values, 0.95)),
    'longest ms': Math.round(Math.max(...values)),
  });
  console.table(
    Object.fromEntries(Object.entries(times).map(([what, values]) => [what, spreadOf(values)])),
  );
  console.table(outcome);
  expect(outcome).toMatchObject({ 'sent in time': LEARNERS, late: 0, lost: 0 });
});
