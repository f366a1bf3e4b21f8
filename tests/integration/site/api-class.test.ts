// Problem sets, locks and exports, over HTTP.
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { withSqlite } from '@/lib/db/sqlite-file';
import { createDraft, largestAs, largestProblem, program } from '../../support/problems';
import { startServer } from '../../support/server';
import { RIGHT, WRONG } from '../../support/solutions';

let server, stranger, admin, early, slow, stuck, solve;

const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
const slugsOf = ({ items }) => items.map(({ slug }) => slug);

async function createSet(fields) {
  const set = await admin.ok('POST', '/sets', { title: '1주차', ...fields });
  onTestFinished(() => admin.send('DELETE', `/sets/${set.id}`));
  return set;
}

async function changeSettings(change) {
  const before = await admin.get('/settings');
  onTestFinished(() => admin.ok('PATCH', '/settings', before));
  await admin.ok('PATCH', '/settings', change);
}

function execute(sql, ...args) {
  const file = join(server.folder, 'data/nemo-judge.db');
  return withSqlite(file, (client) => client.execute({ sql, args }));
}

/** Makes it look as if someone had solved at that time. */
function moveSolve({ name }, time) {
  const solves = `SELECT s."id" FROM "Submission" s
    JOIN "User" u ON u."id" = s."userId" JOIN "Judgement" j ON j."id" = s."currentId"
    WHERE u."name" = ? AND j."verdict" = 'AC'`;
  const stored = time.replace('Z', '+00:00');
  return execute(`UPDATE "Submission" SET "createdAt" = ? WHERE "id" IN (${solves})`, stored, name);
}

async function download(client, path) {
  const bytes = Buffer.from(await (await client.fetch('GET', path)).arrayBuffer());
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  return parse(bytes, { bom: true });
}

beforeAll(async () => {
  server = await startServer({ NEMO_LANGUAGES: 'python' });
  [stranger, admin] = [server.stranger, await server.admin()];
  [early, slow, stuck] = await Promise.all(['김하늘', '007', 'stuck'].map(server.learner));
  await server.learner('idle');
  await early.submit(WRONG);
  solve = await early.submit(RIGHT);
  await slow.ok('POST', '/problems/rotate-image/editorial');
  await slow.submit({ ...RIGHT, source: `${RIGHT.source}# longer\n` });
  await stuck.submit(WRONG);
});
afterAll(() => server?.stop());

test('scheduling a set takes no live problem away, and tells learners nothing', async () => {
  const paths = ['/problems', '/problems/rotate-image', '/sets', '/leaderboard', '/users/김하늘'];
  const seen = () =>
    Promise.all([
      ...paths.map((path) => stuck.get(path)),
      ...['/sets/events', '/problems/rotate-image/editorial/events'].map(async (path) => {
        for await (const first of stuck.events(path)) return first;
      }),
    ]);
  for (const editorialLock of ['none', 'due']) {
    await changeSettings({ editorialLock });
    const before = await seen();
    const problems = ['rotate-image'];
    const { id } = await createSet({ opensAt: inHours(1), dueAt: inHours(2), problems });
    expect(await seen()).toEqual(before);
    await admin.ok('DELETE', `/sets/${id}`);
  }
});

test('a set hides what is published inside it, until it or another opens', async () => {
  const problems = ['rotate-image'];
  await createSet({ opensAt: inHours(1), problems });
  // As if it had been a draft until now. Publishing it takes a language that this server lacks.
  await execute('UPDATE "Problem" SET "isReleased" = false');
  const path = '/problems/rotate-image';
  for (const part of [
    '',
    '/editorial',
    '/editorial/events',
    '/drafts',
    '/board',
    '/board/csv',
    '/board/events',
  ])
    expect((await early.send('GET', path + part)).status, part).toBe(404);
  for (const route of ['/submissions', '/runs'])
    expect((await early.send('POST', route, RIGHT)).status).toBe(404);
  expect(slugsOf(await early.get('/problems'))).not.toContain('rotate-image');
  expect(JSON.stringify(await early.get('/leaderboard'))).not.toContain('rotate-image');
  expect((await early.get('/leaderboard')).mine).toMatchObject({ rank: 1, points: 100 });
  expect(await early.get('/users/김하늘')).toMatchObject({
    points: 100,
    solvedCount: 1,
    solved: [],
  });
  expect((await early.get('/sets')).items).toEqual([]);
  expect((await admin.get('/sets')).items).toMatchObject([{ phase: 'scheduled' }]);
  await admin.get(path);

  await createSet({ title: 'Open', problems });
  expect(slugsOf(await early.get('/problems'))).toContain('rotate-image');
  expect((await early.get('/sets')).items).toMatchObject([
    { title: 'Open', phase: 'open', problems: [{ slug: 'rotate-image', status: 'solved' }] },
  ]);
});

test('the table of a set tells solved, late, tried and untried apart, also as CSV', async () => {
  const problems = ['rotate-image', 'colored-paper'];
  await moveSolve(early, '2099-03-02T10:58:59.999Z');
  onTestFinished(() => moveSolve(early, solve.createdAt));
  await moveSolve(slow, '2099-03-02T10:59:00.000Z');
  const { id } = await createSet({ dueAt: '2099-03-02T10:58:00Z', problems });
  expect(await admin.get(`/sets/${id}/progress?search=하늘`)).toMatchObject({
    people: 4,
    problems: [{ slug: 'rotate-image', solved: 1 }, { solved: 0 }],
    items: [{ username: '김하늘', solved: 1, cells: [{ state: 'solved', tries: 2 }, null] }],
  });
  expect((await download(admin, `/sets/${id}/progress/csv`)).slice(1)).toEqual([
    ['="007"', '0', '1', 'Late, 1 try, after the editorial', 'Not tried'],
    ['idle', '0', '0', 'Not tried', 'Not tried'],
    ['stuck', '0', '0', 'Not solved, 1 try', 'Not tried'],
    ['김하늘', '1', '0', 'Solved, 2 tries', 'Not tried'],
  ]);
  expect((await slow.get('/sets')).items[0].problems[0].status).toBe('late');

  await admin.ok('PUT', `/sets/${id}`, {
    title: 'Extended',
    dueAt: '2099-03-02T10:59:00Z',
    problems,
  });
  expect((await slow.get('/sets')).items[0].problems[0].status).toBe('solved');
  expect((await admin.get('/admin-actions')).items[0].sentence).toBe(
    'admin edited the set “Extended”.',
  );
});

test.each([
  [{ dueAt: '2001-01-01T00:00:00+09:00' }, 'later than the opening'],
  [{ dueAt: '9999-12-31T23:59:59-12:00' }, 'from 2000 to 2999'],
  [{ opensAt: 'tomorrow' }, 'the opening time'],
  [{ problems: ['rotate-image', 'nothing'] }, 'no problem named nothing'],
  [{ title: ' ' }, 'title'],
])('a set with %j is refused', async (fields, cause) => {
  const reply = await admin.send('POST', '/sets', {
    title: 'Set',
    problems: ['rotate-image'],
    ...fields,
  });
  expect(reply).toMatchObject({ status: 422, body: { detail: expect.stringContaining(cause) } });
  expect((await admin.get('/sets')).items).toEqual([]);
});

test('an editorial is locked until it is solved, or else due', async () => {
  const path = '/problems/rotate-image';
  const problems = ['rotate-image'];
  const open = async () => (await stuck.send('POST', `${path}/editorial`)).body.code ?? 'opened';
  await createSet({ opensAt: inHours(-2), dueAt: inHours(-1), problems });
  await changeSettings({ editorialLock: 'solved' });
  expect(await open()).toBe('editorialLocked');
  await early.get(`${path}/editorial`);

  await admin.ok('PATCH', '/settings', { editorialLock: 'due' });
  const { id, dueAt } = await createSet({ dueAt: inHours(1), problems });
  expect(await stuck.get(path)).toMatchObject({ editorial: 'locked', editorialUnlocksAt: dueAt });
  expect(await open()).toBe('editorialNotYetDue');
  await admin.ok('PUT', `/sets/${id}`, { title: 'No due time', problems });
  expect(await stuck.get(path)).toMatchObject({ editorial: 'locked', editorialUnlocksAt: null });
  expect(await open()).toBe('editorialLocked');
  await early.get(`${path}/editorial`);
  await admin.ok('DELETE', `/sets/${id}`);
  expect(await open()).toBe('opened');
  expect((await stuck.get('/problems/colored-paper')).editorial).toBe('locked');
});

test('homework closes the editorial and others’ code, even after a solve, until it is due', async () => {
  const [editorial, code] = ['/problems/rotate-image/editorial', `/submissions/${solve.id}`];
  const outcomes = (client) =>
    Promise.all(
      [client.send('POST', editorial), client.send('GET', `${code}/shared-source`)].map(
        async (reply) => (await reply).body.code ?? 'read',
      ),
    );
  const set = { title: 'Homework', opensAt: inHours(-2), problems: ['rotate-image'] };
  const { id } = await createSet({ ...set, dueAt: inHours(1) });
  for (const client of [slow, stuck])
    expect(await outcomes(client)).toEqual(['editorialNotYetDue', 'codeNotYetDue']);
  expect(await outcomes(early)).toEqual(['editorialNotYetDue', 'read']);
  expect(await outcomes(admin)).toEqual(['read', 'read']);
  const page = await (await fetch(server.url + code, { headers: slow.headers })).text();
  expect([page.includes('Others’ code is closed until'), page.includes('zip(')]).toEqual([
    true,
    false,
  ]);

  await admin.ok('PUT', `/sets/${id}`, { ...set, dueAt: inHours(-1) });
  expect(await outcomes(slow)).toEqual(['read', 'read']);
});

test('a picture that only the editorial shows is locked with it', async () => {
  const [statement, editorial] = ['![](both.svg)', '![](both.svg) ![](<아이디어 (1).svg>)'];
  const reference = program('python', largestAs('max(numbers)'));
  const texts = [{ locale: 'en', title: 'Largest', statement, editorial }];
  const problem = await createDraft(
    admin,
    { ...largestProblem({ programs: { reference } }), texts },
    ['[1]'],
  );
  onTestFinished(() => admin.ok('PUT', `${problem.path}/state`, { state: 'draft' }));
  const images = ['both.svg', '아이디어 (1).svg'].map((name) => `${problem.path}/images/${name}`);
  for (const image of images) await admin.ok('PUT', image, '<svg ></svg>');
  await problem.publish();
  const statuses = (client) =>
    Promise.all(images.map(async (image) => (await client.fetch('GET', image)).status));
  expect(await statuses(stuck)).toEqual([200, 200]);
  await createSet({ dueAt: inHours(1), problems: [problem.slug] });
  for (const client of [stranger, stuck]) expect(await statuses(client)).toEqual([200, 404]);
  expect(await statuses(admin)).toEqual([200, 200]);
});

test('an edit of an old revision is refused, and one that names none replaces the set', async () => {
  const fields = { title: 'Old', problems: ['rotate-image'] };
  const { id, revision } = await createSet(fields);
  const moved = await admin.ok('PUT', `/sets/${id}`, { ...fields, revision, dueAt: inHours(5) });
  const stale = await admin.send('PUT', `/sets/${id}`, { ...fields, revision, title: 'New' });
  expect(stale).toMatchObject({ status: 409, body: { code: 'setChanged' } });
  expect({ ...(await admin.get(`/sets/${id}`)), warnings: [] }).toEqual(moved);
  expect(await admin.ok('PUT', `/sets/${id}`, fields)).toMatchObject({ dueAt: null, revision: 3 });
});

test('a setting keeps all boards from strangers, and leaves them the problems', async () => {
  await changeSettings({ peopleVisibleTo: 'users' });
  for (const board of ['/leaderboard', '/problems/rotate-image/board']) {
    for (const part of ['', '/csv', '/events'])
      expect((await stranger.send('GET', board + part)).status).toBe(401);
    expect((await stuck.get(board)).items).toHaveLength(2);
  }
  for (const page of ['/leaderboard', '/leaderboard/rotate-image']) {
    const response = await fetch(server.url + page, { redirect: 'manual' });
    expect([response.status, (await response.text()).includes('김하늘')]).toEqual([307, false]);
  }
  await stranger.get('/problems/rotate-image');
});

test('boards are exported in the language and the time zone, and names stay text', async () => {
  const refused = await admin.send('PATCH', '/settings', { timeZone: 'Seoul' });
  expect(refused.body).toMatchObject({ status: 422, code: 'noSuchTimeZone' });
  await changeSettings({ timeZone: 'Asia/Seoul' });
  const inSeoul = new Date(solve.createdAt).toLocaleString('sv', { timeZone: 'Asia/Seoul' });
  const [headings, first, second] = await download(stranger, '/leaderboard/csv?lang=ko');
  expect(headings.slice(0, 5)).toEqual(['순위', '이름', '점수', '해결', '달성 시각 (Asia/Seoul)']);
  expect(first.filter(Boolean)).toEqual([
    '1',
    '김하늘',
    '100',
    '1',
    `="${inSeoul}"`,
    '해결, 2번 시도',
  ]);
  expect(second[1]).toBe('="007"');

  const shortest = await download(stranger, '/problems/rotate-image/board/csv?measure=sourceBytes');
  expect(shortest.slice(1).map((row) => row.toSpliced(4, 1))).toEqual([
    ['1', '김하늘', 'python', `${RIGHT.source.length}`, ''],
    ['2', '="007"', 'python', `${RIGHT.source.length + 9}`, 'Yes'],
  ]);
});

test("a submission is placed among others' bests, and not against its owner's", async () => {
  const { id } = await early.submit({ ...RIGHT, source: `${RIGHT.source}# much longer\n` });
  const { measures } = await early.get(`/submissions/${id}/placing`);
  expect(measures).toMatchObject([
    { measure: 'cpuMs', people: 2 },
    { measure: 'memoryKb', people: 2 },
    { measure: 'sourceBytes', people: 2, rank: 2, histogram: { step: 1, own: 5 } },
  ]);
  expect((await slow.send('GET', `/submissions/${id}/placing`)).status).toBe(403);
});

test("a refusal tells the learner's language from that of the problem's own program", async () => {
  const refusalOf = async (run) => (await early.send('POST', '/runs', run)).body.detail;
  expect(await refusalOf({ ...RIGHT, language: 'c' })).toMatch(/cannot judge C\. Choose another/);
  expect(await refusalOf({ ...RIGHT, inputs: ['[[1]]'] })).toMatch(
    /own programs, and this server cannot run TypeScript/,
  );
});
