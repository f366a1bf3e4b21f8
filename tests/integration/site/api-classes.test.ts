// A class from its first member to its copy. One cast of people serves every class here.
import { createClient } from '@libsql/client';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { LEARNER_VIEW_COOKIE } from '@/lib/access/learner-view';
import { browserOf, outcomeOf } from '../../support/browser-client';
import { createClass } from '../../support/classes';
import { PASSWORD } from '../../support/client';
import { startServer } from '../../support/server';
import { RIGHT, solution } from '../../support/solutions';

let server, admin, teacher, assistant, ann, ben, outsider;

beforeAll(async () => {
  server = await startServer();
  const cast = await createClass(server);
  ({ admin, teacher, assistant, outsider } = cast);
  [ann, ben] = cast.learners;
});
afterAll(() => server?.stop());

const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
const RUNNING_EXAM = () => ({ kind: 'exam', dueAt: inHours(1) });
const PAST = () => ({ opensAt: inHours(-3), dueAt: inHours(-2) });

async function newClass(...learners) {
  const { id, joinCode } = await admin.ok('POST', '/classes', { name: 'Term' });
  const path = `/classes/${id}`;
  const put = (by, { name }, role) => by.send('PUT', `${path}/members/${name}`, { role });
  await put(admin, teacher, 'teacher');
  await put(teacher, assistant, 'assistant');
  for (const learner of learners) await put(teacher, learner, 'learner');
  const termsOf = (terms) => ({ classId: id, title: 'Set', problems: ['colored-paper'], ...terms });
  const addSet = (terms) => teacher.ok('POST', '/sets', termsOf(terms));
  const editSet = (set, terms) =>
    teacher.ok('PUT', `/sets/${set.id}`, {
      ...termsOf(terms),
      problems: set.problems.map(({ slug }) => slug),
    });
  return { id, joinCode, path, put, addSet, editSet };
}

const join = (person, code) => person.send('POST', '/memberships', { code });

describe('members', () => {
  test('a role holds in its class alone, and only teachers get the code', async () => {
    const { id, path, joinCode } = await newClass(ann);
    expect(await teacher.get(path)).toMatchObject({ id, joinCode, role: 'teacher', learners: 1 });
    expect(await assistant.get(path)).toMatchObject({ joinCode: null, role: 'assistant' });
    expect((await ann.get('/classes')).items[0]).toMatchObject({ id, joinCode: null });
    expect(await outcomeOf(ben.send('GET', path))).toBe('403 membersOnly');
    expect(await outcomeOf(ann.send('GET', `${path}/members`))).toBe('403 classStaffOnly');
    expect((await outsider.get('/classes')).items).toEqual([]);
  });

  test('nobody raises their own role or touches a higher one', async () => {
    const { path, put, joinCode } = await newClass(ann);
    expect(await outcomeOf(put(ann, ann, 'teacher'))).toBe('403 teachersOnly');
    expect(await outcomeOf(put(assistant, assistant, 'teacher'))).toBe('403 teachersOnly');
    expect(await outcomeOf(put(teacher, admin, 'learner'))).toBe('403 memberIsAdmin');
    await put(admin, admin, 'assistant');
    expect(await outcomeOf(teacher.send('DELETE', `${path}/members/admin`))).toBe(
      '403 memberIsAdmin',
    );
    expect((await join(assistant, joinCode)).body.role).toBe('assistant');
  });

  test('only an admin can leave a class without a teacher', async () => {
    const { path, put } = await newClass();
    const attempts = [
      put(teacher, teacher, 'assistant'),
      teacher.send('DELETE', `${path}/members/${teacher.name}`),
      teacher.send('DELETE', `${path}/membership`),
    ];
    for (const attempt of attempts) expect(await outcomeOf(attempt)).toBe('409 lastTeacher');
    const browser = await browserOf(server.stranger, teacher.name);
    const deletion = browser.send('DELETE', '/account', { password: PASSWORD });
    expect(await outcomeOf(deletion)).toBe('409 deleteLastTeacher');

    await put(teacher, assistant, 'teacher');
    const leaving = [teacher, assistant].map((each) =>
      outcomeOf(each.send('DELETE', `${path}/membership`)),
    );
    expect((await Promise.all(leaving)).sort()).toEqual(['204', '409 lastTeacher']);
    const [last] = (await admin.get(`${path}/members`)).items;
    expect((await put(admin, { name: last.username }, 'learner')).status).toBe(200);
  });
});

describe('joining and leaving', () => {
  test('a code works however it is typed, until it is renewed or turned off', async () => {
    const { id, path, joinCode } = await newClass();
    const typings = [
      ` ${joinCode.toUpperCase().replace('-', ' ')}`,
      `${server.url}/join?code=${joinCode}`,
    ];
    for (const typed of typings)
      expect((await join(ann, typed)).body).toMatchObject({ id, role: 'learner', learners: 1 });

    const renewed = await teacher.ok('POST', `${path}/code`);
    expect(await outcomeOf(join(ben, joinCode))).toBe('404 wrongJoinCode');
    expect((await join(ben, renewed.joinCode)).status).toBe(200);
    await teacher.ok('DELETE', `${path}/code`);
    for (const typed of [renewed.joinCode, ''])
      expect(await outcomeOf(join(ben, typed))).toBe('404 wrongJoinCode');
  });

  test('guesses are limited for the guesser alone', async () => {
    const { joinCode } = await newClass();
    const guesses = Array.from({ length: 11 }, () => join(outsider, 'aaaaa-aaaaa'));
    const statuses = (await Promise.all(guesses)).map(({ status }) => status);
    expect(statuses.sort()).toEqual([...Array(10).fill(404), 429]);
    expect((await join(ben, joinCode)).status).toBe(200);
  });

  test('whoever returns has their student number again', async () => {
    const { path, joinCode } = await newClass();
    const details = { studentNumber: '007', fullName: 'Ann Ash' };
    await teacher.ok('PUT', `${path}/members/${ann.name}`, { role: 'assistant', ...details });
    for (const _time of [1, 2]) {
      await ann.ok('DELETE', `${path}/membership`);
      await join(ann, joinCode);
    }
    const { items } = await teacher.get(`${path}/members`);
    expect(items.at(-1)).toMatchObject({ username: ann.name, role: 'learner', ...details });
  });

  test('a learner stays while a set binds them, and nobody joins during an exam', async () => {
    const { path, joinCode, addSet, editSet } = await newClass(ann);
    const leave = () => outcomeOf(ann.send('DELETE', `${path}/membership`));
    const exam = await addSet(RUNNING_EXAM());
    expect(await leave()).toBe('409 leaveWhileRunning');
    expect(await outcomeOf(join(ben, joinCode))).toBe('409 joinInExam');
    await editSet(exam, PAST());
    expect(await leave()).toBe('409 leaveBeforeRelease');
    await teacher.ok('DELETE', `/sets/${exam.id}`);
    expect(await leave()).toBe('204');
    expect(await outcomeOf(ann.send('GET', path))).toBe('403 membersOnly');
  });
});

describe('a class list', () => {
  async function send(path, text) {
    const { status, body } = await teacher.send('POST', path, text);
    return status < 300 ? body : body.detail;
  }

  test('it creates the missing accounts, enrols the others, and can be sent twice', async () => {
    const { path } = await newClass(ann);
    const list = `username,학번,성,이름,password
      kim.minji,007,김,민지,\n${ben.name.toUpperCase()},008,Ben,Bell,not his password\n${ann.name},009,,,\n${assistant.name},,,,`;
    const rows = [
      { username: 'kim.minji', studentNumber: '007', fullName: '김민지', account: 'new' },
      {
        username: ben.name,
        studentNumber: '008',
        fullName: 'Ben Bell',
        account: 'existing',
        password: null,
      },
      { username: ann.name, studentNumber: '009', account: 'member' },
      { username: assistant.name, account: 'member' },
    ];
    expect((await send(`${path}/list/preview`, list)).items).toMatchObject(rows);
    expect((await teacher.get(path)).learners).toBe(1);

    const { items } = await send(`${path}/list`, list);
    expect(items).toMatchObject(rows);
    const { password } = items[0];
    expect((await teacher.get(`${path}/list/passwords`)).items).toEqual([
      { username: 'kim.minji', password },
    ]);
    expect((await admin.get(`${path}/list/passwords`)).items).toEqual([]);
    const minji = await server.stranger.signIn('kim.minji', password);
    expect(await minji.get(path)).toMatchObject({ role: 'learner', learners: 3 });
    await server.stranger.signIn(ben.name);
    const { classes } = await minji.get('/account/export');
    expect(classes).toMatchObject([{ name: 'Term', role: 'learner', studentNumber: '007' }]);

    expect((await send(`${path}/list`, 'kim.minji')).items).toMatchObject([
      { account: 'member', password: null },
    ]);
    const members = (await assistant.get(`${path}/members`)).items;
    expect(members.slice(1, 3)).toMatchObject([
      { username: assistant.name, role: 'assistant' },
      { username: 'kim.minji', studentNumber: '007', fullName: '김민지' },
    ]);
  });

  test('a student number is the name to sign in with, and not a real name that others may have', async () => {
    const { path } = await newClass();
    const { items } = await send(`${path}/list/preview`, `name,student id\n${ann.name},20260001`);
    expect(items).toMatchObject([
      { username: '20260001', studentNumber: '20260001', fullName: ann.name, account: 'new' },
    ]);
  });

  test('a missing student number is a fault of its line, and does not change how others sign in', async () => {
    const { path } = await newClass();
    const { items } = await send(
      `${path}/list/preview`,
      '학번,이름\n,김민지\n２０２６０００２,이준',
    );
    expect(items).toMatchObject([
      { fault: expect.any(String) },
      { studentNumber: '20260002', fullName: '이준', fault: null },
    ]);
  });

  test.each([
    ['admin,2', 'is an admin'],
    ['second,1', 'is on line 2 already'],
    ['second,2.02612E+11', 'has rewritten'],
    ['second,20260002.0', 'has rewritten'],
    ['second,20.260.002', 'line 3 is 20.260.002'],
    [`second,${'9'.repeat(81)}`, 'at most 80'],
  ])('a line such as %s enrols nobody', async (line, detail) => {
    const { path } = await newClass();
    expect(await send(`${path}/list`, `username,student number\nfirst,1\n${line}`)).toContain(
      detail,
    );
    expect((await teacher.get(path)).learners).toBe(0);
  });

  test('a teacher resets only a password that opens nothing new to them', async () => {
    const { path, put } = await newClass(ann);
    const made = { name: 'made-here' };
    const reset = ({ name }, by = teacher) => by.send('POST', `${path}/members/${name}/password`);
    const [{ password }] = (await send(`${path}/list`, made.name)).items;
    const before = await server.stranger.signIn(made.name, password);
    await server.stranger.signIn(made.name, (await reset(made)).body.password);
    expect((await before.send('GET', path)).status).toBe(401);
    expect(await outcomeOf(reset(made, assistant))).toBe('403 teachersOnly');
    expect(await outcomeOf(reset(ann))).toBe('403 accountNotOfClass');

    const other = await admin.ok('POST', '/classes', { name: 'Other' });
    await admin.ok('PUT', `/classes/${other.id}/members/${made.name}`, { role: 'learner' });
    expect(await outcomeOf(reset(made))).toBe('403 accountInOtherClass');
    await put(teacher, made, 'assistant');
    expect(await outcomeOf(reset(made))).toBe('403 accountOfStaff');
  });
});

test('the leaderboard has the class’s learners and sets, and nothing of a running exam', async () => {
  const { path, put, addSet, editSet } = await newClass(ann, ben);
  const board = async () =>
    (await ben.get(`${path}/leaderboard`)).items.map(({ username, points }) => [username, points]);
  const past = await addSet({ problems: ['rotate-image'], ...PAST(), latePenaltyPercent: 30 });
  await addSet({ problems: ['rotate-image'], opensAt: inHours(1) });
  await Promise.all([ann, assistant, outsider].map((each) => each.submit(RIGHT)));
  expect(await board()).toEqual([[ann.name, 70]]);

  await addSet({ problems: ['decompression'] });
  const exam = await addSet({ problems: ['decompression'], ...RUNNING_EXAM() });
  const { id, verdict } = await ben.submit(solution('decompression', 'solutions/reference.ts'));
  expect(verdict).toBe('AC');
  expect(await board()).toEqual([[ann.name, 70]]);

  // The exam and its one submission move into the past, in place of a wait for its end.
  const database = createClient({
    url: `file:${server.folder}/data/nemo-judge.db`,
    timeout: 30_000,
  });
  await database.execute({
    sql: 'UPDATE Submission SET createdAt = (SELECT dueAt FROM ProblemSet WHERE id = ?) WHERE id = ?',
    args: [past.id, id],
  });
  database.close();
  await editSet(exam, PAST());
  await expect.poll(board).toEqual([
    [ben.name, 400],
    [ann.name, 70],
  ]);

  await teacher.ok('DELETE', `${path}/members/${ann.name}`);
  expect(await board()).toEqual([[ben.name, 400]]);
  await put(teacher, ann, 'learner');
  expect((await ann.get(`${path}/leaderboard`)).mine).toMatchObject({ rank: 2, points: 70 });
});

test('an archived class can be read and copied, and takes no change until it is restored', async () => {
  const { id, path, put, joinCode, addSet, editSet } = await newClass(ann);
  const set = await addSet({ dueAt: inHours(1) });
  expect(await outcomeOf(teacher.send('PUT', `${path}/archive`))).toBe('409 archiveBeforeEnd');
  await editSet(set, PAST());
  await teacher.ok('PUT', `${path}/archive`);

  const changes = [
    put(teacher, ben, 'learner'),
    teacher.send('DELETE', `${path}/members/${ann.name}`),
    teacher.send('PUT', `${path}/name`, { name: 'Renamed' }),
    teacher.send('POST', `${path}/code`),
    teacher.send('POST', `${path}/list`, 'newcomer'),
  ];
  for (const change of changes) expect(await outcomeOf(change)).toBe('409 classArchived');
  expect(await outcomeOf(join(ben, joinCode))).toBe('404 wrongJoinCode');
  expect((await ann.get('/classes')).items.at(-1)).toMatchObject({
    id,
    archivedAt: expect.any(String),
  });
  await teacher.ok('POST', `${path}/copies`, { name: 'Next', shiftDays: 7 });

  await teacher.ok('DELETE', `${path}/archive`);
  expect(await teacher.ok('PUT', `${path}/name`, { name: 'Renamed' })).toMatchObject({
    name: 'Renamed',
    archivedAt: null,
  });
});

test('a copy has the sets and the staff, at the same times of day, and opens nothing', async () => {
  await admin.ok('PATCH', '/settings', { timeZone: 'America/New_York' });
  const { path, joinCode, addSet } = await newClass(ann);
  const setsOf = async (person, classId) =>
    (await person.get('/sets?limit=200')).items.filter((set) => set.classId === classId);
  const year = new Date().getFullYear();
  const terms = { kind: 'exam', durationMinutes: 45, weight: 2.5, languages: ['python'] };
  const problems = ['friends-4-block', 'colored-paper'];
  const [opensAt, dueAt] = [`${year - 1}-01-15T09:00:00-05:00`, `${year - 1}-01-15T23:59:00-05:00`];
  await addSet({ ...terms, problems, opensAt, dueAt });
  const early = teacher.send('POST', `${path}/copies`, { name: 'Next', shiftDays: 7 });
  expect(await outcomeOf(early)).toBe('422 copyWouldOpen');

  const shiftDays = (Date.UTC(year + 1, 6, 15) - Date.UTC(year - 1, 0, 15)) / 86_400_000;
  const copy = await teacher.ok('POST', `${path}/copies`, { name: 'Next', shiftDays });
  expect(copy).toMatchObject({ name: 'Next', role: 'teacher', learners: 0 });
  expect(await setsOf(assistant, copy.id)).toMatchObject([
    {
      ...terms,
      opensAt: `${year + 1}-07-15T13:00:00.000Z`,
      dueAt: `${year + 1}-07-16T03:59:00.000Z`,
      releasedAt: null,
      problems: problems.map((slug) => ({ slug })),
    },
  ]);
  expect(copy.joinCode).not.toBe(joinCode);
  await join(ann, copy.joinCode);
  expect(await setsOf(ann, copy.id)).toEqual([]);
});

describe('the learner’s view', () => {
  async function viewOf({ name }, classId) {
    const { client } = await browserOf(server.stranger, name);
    return client.with({ Cookie: `${client.headers.Cookie}; ${LEARNER_VIEW_COOKIE}=${classId}` });
  }
  const editorial = (client, slug) => outcomeOf(client.send('POST', `/problems/${slug}/editorial`));

  test('staff have a learner’s rights in it, and no row in the class', async () => {
    const { id, path, addSet } = await newClass();
    await addSet({ problems: ['rotate-image'] });
    await addSet({ problems: ['friends-4-block'], ...RUNNING_EXAM() });
    const ahead = await addSet({ opensAt: inHours(1) });
    for (const person of [teacher, admin]) {
      const view = await viewOf(person, id);
      expect((await view.get('/classes')).items).toMatchObject([
        { id, role: 'learner', joinCode: null },
      ]);
      expect((await view.get('/sets?limit=200')).items.map((set) => set.id)).not.toContain(
        ahead.id,
      );
      expect(await editorial(view, 'friends-4-block')).toMatch(/^403/);
      expect(await editorial(person, 'friends-4-block')).toBe('200');
      expect(await outcomeOf(view.send('GET', `${path}/members`))).toBe('403 classStaffOnly');
      expect(await outcomeOf(view.send('DELETE', `${path}/membership`))).toBe(
        '409 leaveInLearnerView',
      );
      await view.submit(RIGHT);
      expect(await view.get(`${path}/leaderboard`)).toMatchObject({ items: [], mine: null });
    }
  });

  test('it opens no class, and lifts no limit of another', async () => {
    const [taught, attended] = [await newClass(), await newClass(ben)];
    expect(await outcomeOf((await viewOf(ben, taught.id)).send('GET', taught.path))).toBe(
      '403 membersOnly',
    );
    await taught.put(teacher, ben, 'assistant');
    await attended.addSet({ problems: ['friends-4-block'], ...RUNNING_EXAM() });
    expect(await editorial(await viewOf(ben, taught.id), 'friends-4-block')).toMatch(/^403/);
  });
});
