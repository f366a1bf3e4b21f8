// Problem sets, locks and exports, over HTTP.
import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../support/server';
import { RIGHT, WRONG } from '../../support/solutions';

let server, stranger, admin, early, slow, stuck, solve, between;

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
  between = new Date().toISOString();
  await slow.ok('POST', '/problems/rotate-image/editorial');
  await slow.submit({ ...RIGHT, source: `${RIGHT.source}# longer\n` });
  await stuck.submit(WRONG);
});
afterAll(() => server?.stop());

test('a set hides its problems until it opens, unless another has opened with them', async () => {
  const problems = ['rotate-image'];
  await createSet({ opensAt: inHours(1), problems });
  const path = '/problems/rotate-image';
  for (const part of ['', '/editorial', '/drafts', '/board', '/board/csv', '/board/events'])
    expect((await early.send('GET', path + part)).status, part).toBe(404);
  for (const route of ['/submissions', '/runs'])
    expect((await early.send('POST', route, RIGHT)).status).toBe(404);
  expect(slugsOf(await early.get('/problems'))).not.toContain('rotate-image');
  expect(JSON.stringify(await early.get('/leaderboard'))).not.toContain('rotate-image');
  expect((await early.get('/leaderboard')).mine).toMatchObject({ rank: 1, points: 100 });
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
  const { id } = await createSet({ opensAt: inHours(-1), dueAt: between, problems });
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

  await admin.ok('PUT', `/sets/${id}`, { title: 'Extended', dueAt: inHours(1), problems });
  expect((await slow.get('/sets')).items[0].problems[0].status).toBe('solved');
  expect((await admin.get('/admin-actions')).items[0].sentence).toBe(
    'admin edited the set “Extended”.',
  );
});

test.each([
  [{ dueAt: '2001-01-01T00:00:00+09:00' }, 'later than the opening'],
  [{ dueAt: '9999-12-31T23:59:59-12:00' }, 'from 2000 to 2999'],
  [{ opensAt: 'tomorrow' }, 'opensAt'],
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
  expect(await open()).toBe('editorialLocked');
  await admin.ok('DELETE', `/sets/${id}`);
  expect(await open()).toBe('opened');
  expect((await stuck.get('/problems/colored-paper')).editorial).toBe('locked');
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
