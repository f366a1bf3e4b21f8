import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { withSqlite } from '@/lib/db/sqlite-file';
import { unwrapText } from '@/lib/files/csv';
import { readWorkbook } from '@/lib/files/workbook';
import { createClass } from '../../support/classes';
import { createDraft, largestAs, largestProblem, program } from '../../support/problems';
import { startServer } from '../../support/server';
import { RIGHT } from '../../support/solutions';

let server;

beforeAll(async () => {
  server = await startServer({ NEMO_LANGUAGES: 'python' });
});
afterAll(() => server?.stop());

const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
const ENDED = { opensAt: inHours(-48), dueAt: inHours(-12) };
const RUNNING = { opensAt: inHours(-24), dueAt: inHours(24) };
const refusal = (status, code) => ({ status, body: { code } });

async function gradedClass(learners = 2) {
  const made = await createClass(server, { learners });
  const book = () => made.assistant.get(`${made.path}/gradebook`);
  return {
    ...made,
    book,
    rowOf: async ({ name }) => (await book()).items.find(({ username }) => username === name),
    override: (set, { name }, body, by = made.teacher) =>
      by.send('PUT', `/sets/${set.id}/overrides/${name}`, { reason: 'Oral exam', ...body }),
  };
}

/** Worth 10 points. */
function createLargest(admin) {
  const reference = program('python', largestAs('max(numbers)'));
  return createDraft(admin, largestProblem({ programs: { reference } }), ['[1, 2]']);
}

function runSql(sql, args) {
  const file = path.join(server.folder, 'data/nemo-judge.db');
  return withSqlite(file, (client) => client.execute({ sql, args }));
}

const failJudgeOn = ({ id }) =>
  runSql(`UPDATE Judgement SET verdict = 'IE' WHERE submissionId = ?`, [id]);

async function rejudge(admin, slug, body = {}) {
  await admin.ok('POST', `/problems/${slug}/rejudge`, body);
  await vi.waitUntil(async () => (await admin.get('/health')).queued === 0, { timeout: 120_000 });
}

test('the total weighs the sets that have ended, and follows due times and extensions', async () => {
  const { teacher, learners, createSet, book, rowOf } = await gradedClass();
  const [solver, idle] = learners;
  const problems = ['rotate-image', 'decompression'];
  const terms = { ...ENDED, title: 'Late', problems, latePenaltyPercent: 33, weight: 3 };
  const late = await createSet(terms);
  await createSet({ opensAt: inHours(-36) });
  await createSet({ ...RUNNING, weight: 50 });
  await createSet({ opensAt: inHours(24), problems: ['decompression'] });
  await solver.submit(RIGHT);

  const whole = await book();
  expect(ENDPOINTS.readGradebook.reply.parse(whole)).toEqual(whole);
  expect(await rowOf(solver)).toMatchObject({
    total: 41.75,
    sets: [
      { id: late.id, score: 67, maxScore: 300, stage: 'counted', marks: ['late', 'joinedLate'] },
      { score: 100, maxScore: 100, stage: 'counted', marks: [] },
      { score: 100, stage: 'running' },
      { score: 0, maxScore: 200, stage: 'scheduled' },
    ],
  });
  expect((await rowOf(idle)).total).toBe(0);

  await teacher.ok('PUT', `/sets/${late.id}/extensions/${solver.name}`, { dueAt: inHours(5) });
  const extended = await rowOf(solver);
  expect(extended.total).toBe(100);
  expect(extended.sets[0]).toMatchObject({ score: 100, stage: 'running', marks: ['extended'] });

  await teacher.ok('PUT', `/sets/${late.id}`, { ...terms, dueAt: inHours(1) });
  expect((await rowOf(idle)).sets[0]).toMatchObject({ stage: 'running', marks: [] });
});

test('the list has every learner, suspended or not, by pages and by search', async () => {
  const { admin, teacher, learners, path: classPath } = await gradedClass(3);
  const names = learners.map(({ name }) => name).sort();
  await admin.ok('PUT', `/people/${names[2]}/suspension`);
  await teacher.ok('PUT', `${classPath}/members/${names[1]}`, {
    role: 'learner',
    fullName: '김네모',
  });

  const first = await teacher.get(`${classPath}/gradebook?limit=2`);
  const second = await teacher.get(`${classPath}/gradebook?limit=2&cursor=${first.next}`);
  expect([...first.items, ...second.items]).toMatchObject(
    names.map((username, index) => ({ username, isSuspended: index === 2, total: null })),
  );
  expect(second.next).toBeNull();
  const found = await teacher.get(`${classPath}/gradebook?search=네모`);
  expect(found).toMatchObject({ items: [{ username: names[1] }], learners: 3 });
});

test('a submission without a verdict is pending for as long as it could raise the score', async () => {
  const { admin, teacher, learners, createSet, rowOf, path: classPath } = await gradedClass(1);
  const [learner] = learners;
  await createSet({ opensAt: inHours(-72) });
  await createSet(ENDED);
  const submission = await learner.submit(RIGHT);
  await failJudgeOn(submission);
  expect(await rowOf(learner)).toMatchObject({
    isTotalPending: true,
    sets: [{ score: 0, marks: ['pending'] }, { marks: ['joinedLate'] }],
  });
  const { sets } = await learner.get(`${classPath}/grades`);
  expect(sets[0].problems[0].pending).toEqual({ id: submission.id, hasJudgeFailed: true });
  const csv = await (await teacher.fetch('GET', `${classPath}/gradebook/csv`)).text();
  expect(csv).toContain(`${learner.name},Pending (0 so far),Pending (0 so far),0,`);

  await rejudge(admin, 'rotate-image', { submission: submission.id });
  await failJudgeOn(await learner.submit(RIGHT));
  expect(await rowOf(learner)).toMatchObject({ total: 50, isTotalPending: false });
});

test('a submission in the queue is pending', async () => {
  const idle = await startServer({ NEMO_WORKERS: '0' });
  try {
    const { learners, createSet, path: classPath } = await createClass(idle, { learners: 1 });
    await createSet();
    const { id } = await learners[0].ok('POST', '/submissions', RIGHT);
    expect(await learners[0].get(`${classPath}/grades`)).toMatchObject({
      isTotalPending: true,
      sets: [{ marks: ['pending'], problems: [{ pending: { id, hasJudgeFailed: false } }] }],
    });
  } finally {
    await idle.stop();
  }
});

test('a teacher overrides a grade, and a stale edit is refused', async () => {
  const made = await gradedClass(1);
  const { admin, teacher, assistant, outsider, createSet, rowOf, override } = made;
  const [learner] = made.learners;
  const set = await createSet({ opensAt: inHours(-72) });
  const other = await createSet(ENDED);
  for (const by of [assistant, learner])
    expect((await override(set, learner, { score: 1 }, by)).status).toBe(403);
  expect(await override(set, outsider, { score: 1 })).toMatchObject(refusal(404, 'hasNoGrades'));
  for (const body of [{ score: 101 }, { score: 1e308 }, { score: -1 }, { score: 1, reason: ' ' }])
    expect((await override(set, learner, body)).status).toBe(422);

  const rivals = await Promise.all(
    [teacher, admin].map((by) => override(set, learner, { score: 80.005 }, by)),
  );
  const [won, lost] = rivals.sort((first, second) => first.status - second.status);
  expect(lost).toMatchObject(refusal(409, 'overrideChanged'));
  expect(await rowOf(learner)).toMatchObject({
    total: 40.01,
    sets: [{ score: 80.01, computedScore: 0, marks: ['overridden'], override: won.body }, {}],
  });

  await override(other, learner, { score: null, reason: 'Joined in week 3' });
  expect((await learner.get(`${made.path}/grades`)).total).toBe(80.01);
  expect((await learner.get('/account/export')).gradeOverrides).toHaveLength(2);

  const { revision } = won.body;
  const remove = () =>
    teacher.send('DELETE', `/sets/${set.id}/overrides/${learner.name}?revision=${revision}`);
  expect((await remove()).status).toBe(204);
  expect((await rowOf(learner)).total).toBe(0);
  expect(await override(set, learner, { score: 5, revision })).toMatchObject(
    refusal(409, 'overrideRemoved'),
  );
  await override(set, learner, { score: 6 });
  expect(await remove()).toMatchObject(refusal(409, 'overrideChanged'));
});

test("a rejudge's changes are listed until dismissed, and tidying a problem moves no grade", async () => {
  const made = await gradedClass();
  const { admin, teacher, assistant, book, rowOf } = made;
  const [caught, safe] = made.learners;
  const problem = await createLargest(admin);
  const problems = ['rotate-image', problem.slug];
  const set = await admin.ok('POST', '/sets', { classId: made.id, title: 'Week 1', problems });
  expect((await book()).sets).toMatchObject([
    { maxScore: 100, unpublished: [{ slug: problem.slug, isCounted: false }] },
  ]);
  await problem.publish();
  const weak = problem.code(largestAs('max(0, *numbers)'));
  for (const code of [RIGHT, weak, weak]) await caught.submit(code);
  for (const code of [weak, problem.code(largestAs('max(numbers)'))]) await safe.submit(code);

  await admin.ok('POST', `${problem.path}/tests`, { input: '[-5, -7]' });
  await rejudge(admin, problem.slug);
  const changes = `${made.path}/gradebook/changes`;
  const { items } = await assistant.get(changes);
  expect(items).toMatchObject([
    { username: caught.name, set: { id: set.id }, before: 110, after: 100 },
  ]);
  const ids = [items[0].id];
  expect((await assistant.send('POST', `${changes}/dismiss`, { ids })).status).toBe(403);
  const elsewhere = await admin.ok('POST', '/classes', { name: 'Other' });
  await admin.ok('POST', `/classes/${elsewhere.id}/gradebook/changes/dismiss`, { ids });
  expect((await teacher.get(changes)).items).toEqual(items);
  await teacher.ok('POST', `${changes}/dismiss`, { ids });
  expect((await teacher.get(changes)).items).toEqual([]);

  for (const state of ['archived', 'draft']) {
    await admin.ok('PUT', `${problem.path}/state`, { state });
    expect((await rowOf(safe)).sets).toMatchObject([{ score: 10, maxScore: 110 }]);
    const own = await safe.get(`${made.path}/grades`);
    expect(own.sets[0].problems[1]).toMatchObject({ problem: null, score: 10 });
  }
});

test("an archived class's grades are final", async () => {
  const { id, learners, createSet, rowOf, override } = await gradedClass(1);
  const set = await createSet(RUNNING);
  await runSql('UPDATE Classroom SET archivedAt = createdAt WHERE id = ?', [id]);
  await learners[0].submit(RIGHT);
  expect(await rowOf(learners[0])).toMatchObject({ total: 0, sets: [{ score: 0 }] });
  expect(await override(set, learners[0], { score: 1 })).toMatchObject(
    refusal(409, 'classArchived'),
  );
});

test('a learner gets their own grades, and nothing of an exam that they have not started', async () => {
  const made = await gradedClass();
  const { teacher, outsider, createSet, override } = made;
  const [learner, other] = made.learners;
  const homework = await createSet({ opensAt: inHours(-72) });
  const exam = { kind: 'exam', durationMinutes: 60, problems: ['friends-4-block'] };
  await createSet({ ...exam, ...ENDED });
  await createSet({ ...exam, ...RUNNING });
  await createSet({ title: 'Surprise quiz', opensAt: inHours(24) });
  await override(homework, other, { score: 77, reason: 'A private matter' });
  const { id } = await learner.submit(RIGHT);

  const own = await learner.get(`${made.path}/grades`);
  expect(ENDPOINTS.readOwnGrades.reply.parse(own)).toEqual(own);
  expect(own).toMatchObject({
    total: 50,
    sets: [
      { score: 100, problems: [{ problem: { slug: 'rotate-image' }, submission: { id } }] },
      { score: 0, maxScore: 300, problems: null },
      { maxScore: null, problems: null },
    ],
  });
  expect((await teacher.get(`${made.path}/grades/${learner.name}`)).total).toBe(50);
  const page = await fetch(`${server.url}${made.path}/grades`, { headers: learner.headers });
  const html = await page.text();
  expect(html).toContain(`/submissions/${id}`);
  for (const secret of [other.name, 'A private matter', 'Surprise quiz', 'friends-4', 'Friends 4'])
    expect(html).not.toContain(secret);

  const parts = ['', '/csv', '/xlsx', '/changes'].map((part) => `gradebook${part}`);
  for (const part of [...parts, `grades/${other.name}`])
    expect((await learner.send('GET', `${made.path}/${part}`)).status).toBe(403);
  expect((await outsider.send('GET', `${made.path}/grades`)).status).toBe(403);
});

test('both files keep student numbers and Korean, and hold no formula of a user', async () => {
  const made = await gradedClass();
  const { teacher, createSet, override } = made;
  const [first, second] = made.learners.sort((a, b) => (a.name < b.name ? -1 : 1));
  const people = [
    ['00123', '김네모', first.name],
    ['20260000000000000001', '=1+1', second.name],
  ];
  for (const [studentNumber, fullName, name] of people) {
    const member = { role: 'learner', studentNumber, fullName };
    await teacher.ok('PUT', `${made.path}/members/${name}`, member);
  }
  const set = await createSet({ title: '@중간 <&>', weight: 2.5 });
  await override(set, first, { score: 12.5, reason: '구술, "재시험"' });
  await override(set, second, { score: null });
  const download = async (type) => {
    const reply = await teacher.fetch('GET', `${made.path}/gradebook/${type}?lang=ko`);
    return Buffer.from(await reply.arrayBuffer());
  };

  const table = [
    ['학번', '이름', '계정', '총점(%)', '@중간 <&> (100점 만점, 가중치 2.5)', '비고'],
    [...people[0], '12.5', '12.5', '@중간 <&>: 교사가 조정, 계산된 점수 0, 사유: 구술, "재시험"'],
    [...people[1], '', '면제', '@중간 <&>: 면제, 계산된 점수 0, 사유: Oral exam'],
  ];
  const [grades, rules] = await readWorkbook(await download('xlsx'));
  expect(grades).toEqual({ name: '성적', rows: table });
  expect(rules.rows[1][0]).toContain('가중 평균');

  const csv = await download('csv');
  expect([...csv.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const rows = parse(csv, { bom: true });
  expect(rows.flat().filter((cell) => /^[=+\-@]/.test(cell))).toEqual([
    '="00123"',
    '="20260000000000000001"',
  ]);
  expect(rows.map((row) => row.map((cell) => unwrapText(cell).replace(/^'/, '')))).toEqual(table);
});
