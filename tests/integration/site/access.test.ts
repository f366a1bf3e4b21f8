// The policy on real rows: its filters, what changing a set takes away, and the clock.
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import {
  ACTIVE,
  ADMINS,
  LEARNERS,
  namedTo,
  namedToSql,
  problemsSeenBy,
  RANKED,
  setsSeenBy,
  STAFF_IDS,
  UNRANKED_IDS,
} from '@/lib/access/filters';
import { can, isActive, isAdmin, isRanked, isStaff } from '@/lib/access/policy';
import { Prisma } from '@/lib/db/generated/client';
import { startClock } from '@/lib/sets/clock';
import { deleteSet, saveSet } from '@/lib/sets/sets';
import { hasPostgres, usePostgres } from '../../support/backing-services';
import { tempFolder } from '../../support/folders';
import { inFullRun } from '../../support/full-run';
import { openServices } from '../../support/services';

const PEOPLE = [null, { id: 'learner', role: 'learner' }, { id: 'admin', role: 'admin' }];

const newDatabase = usePostgres();
afterEach(() => vi.useRealTimers());

const inHours = (hours, from = Date.now()) => new Date(from + hours * 3_600_000);
const idsOf = (rows) => new Set(rows.map(({ id }) => id));

/** Every record that has one of the given values in each field. */
function combinations(choices) {
  return Object.entries(choices).reduce(
    (made, [field, values]) =>
      made.flatMap((each) => values.map((value) => ({ ...each, [field]: value }))),
    [{}],
  );
}

function addProblem(db, slug, fields = {}) {
  const details = { position: 0, difficulty: 'easy', points: 1, state: 'published' };
  return db.problem.create({ data: { slug, ...details, ...fields } });
}

const databases = [['SQLite', async () => ({})]];
if (hasPostgres())
  databases.push(...inFullRun(['PostgreSQL', async () => ({ DATABASE_URL: await newDatabase() })]));

test.each(databases)('on %s, each filter selects what its rule allows', async (_name, settings) => {
  const { db } = await openServices(tempFolder(), await settings());
  const now = new Date();
  const sets = [];
  for (const hours of [-1, 0, 1])
    sets.push(await db.problemSet.create({ data: { title: '', opensAt: inHours(hours, +now) } }));
  const [opened, opening, scheduled] = sets;

  const problems = [];
  for (const { sets, ...fields } of combinations({
    state: ['draft', 'published', 'archived'],
    isReleased: [false, true],
    sets: [[], [opened], [opening], [scheduled], [opened, scheduled]],
  })) {
    const create = sets.map(({ id }) => ({ setId: id, position: 0 }));
    const row = await addProblem(db, `p${problems.length}`, { ...fields, sets: { create } });
    problems.push({ ...row, sets, now });
  }
  const accounts = combinations({
    role: ['learner', 'admin'],
    suspendedAt: [null, now],
    isEnrolled: [false, true],
    showsName: [false, true],
  }).map((fields, at) => ({
    ...fields,
    id: `${at}`,
    name: '',
    username: `u${at}`,
    email: `${at}`,
  }));
  await db.user.createMany({ data: accounts });

  const usersWhere = (condition) => db.$queryRaw`SELECT "id" FROM "User" WHERE ${condition}`;
  const expectSame = async (selected, allowed) =>
    expect(idsOf(await selected)).toEqual(idsOf(allowed));
  await expectSame(db.user.findMany({ where: ADMINS }), accounts.filter(isAdmin));
  await expectSame(db.user.findMany({ where: ACTIVE }), accounts.filter(isActive));
  await expectSame(db.user.findMany({ where: { NOT: LEARNERS } }), accounts.filter(isStaff));
  await expectSame(db.$queryRaw(STAFF_IDS), accounts.filter(isStaff));
  await expectSame(db.user.findMany({ where: RANKED }), accounts.filter(isRanked));
  await expectSame(
    usersWhere(Prisma.sql`"id" NOT IN (${UNRANKED_IDS})`),
    accounts.filter(isRanked),
  );
  for (const person of PEOPLE) {
    const named = accounts.filter((account) => can(person, 'seeName', account));
    await expectSame(db.user.findMany({ where: namedTo(person) }), named);
    await expectSame(usersWhere(namedToSql(person, Prisma.sql`"username"`)), named);
    await expectSame(
      db.problem.findMany({ where: problemsSeenBy(person, now) }),
      problems.filter((problem) => can(person, 'seeProblem', problem)),
    );
    await expectSame(
      db.problemSet.findMany({ where: setsSeenBy(person, now) }),
      sets.filter((set) => can(person, 'seeSet', { set, now })),
    );
  }
});

test('no change of sets takes away a problem that learners could see', async () => {
  const services = await openServices(tempFolder());
  const { db } = services;
  const seen = async () =>
    (await db.problem.findMany({ where: problemsSeenBy(null) })).map(({ slug }) => slug).sort();
  const save = (id, hours, ...problems) =>
    saveSet(services, id && `${id}`, { title: 'Set', opensAt: inHours(hours), problems });
  await addProblem(db, 'live');
  for (const slug of ['first', 'second']) await addProblem(db, slug, { state: 'draft' });
  const exam = await save(null, 5, 'live', 'first', 'second');
  const [one, two] = [await save(null, 1, 'first'), await save(null, 3, 'second')];
  await db.problem.updateMany({ data: { state: 'published' } });
  await save(exam.id, 6, 'live', 'first', 'second');
  expect(await seen()).toEqual(['live']);

  vi.useFakeTimers({ toFake: ['Date'], now: inHours(2) });
  await save(one.id, 9, 'first');
  expect(await seen()).toEqual(['first', 'live']);
  vi.setSystemTime(inHours(2));
  await deleteSet(services, two);
  expect(await seen()).toEqual(['first', 'live', 'second']);
});

test('a problem that leaves its last set unseen becomes a draft, and does not appear', async () => {
  const services = await openServices(tempFolder());
  const { db } = services;
  const states = async () =>
    (await db.problem.findMany({ orderBy: { id: 'asc' } })).map(({ state }) => state);
  const save = (id, ...problems) =>
    saveSet(services, id && `${id}`, { title: 'Exam', opensAt: inHours(5), problems });
  await addProblem(db, 'live');
  for (const slug of ['first', 'second']) await addProblem(db, slug, { state: 'draft' });
  const exam = await save(null, 'live', 'first', 'second');
  await db.problem.updateMany({ data: { state: 'published' } });

  await save(exam.id, 'live', 'second');
  expect(await states()).toEqual(['published', 'draft', 'published']);
  await deleteSet(services, exam);
  expect(await states()).toEqual(['published', 'draft', 'draft']);
});

test.each(databases)(
  'on %s, of two edits of one revision, one is saved',
  async (_name, settings) => {
    const services = await openServices(tempFolder(), await settings());
    await addProblem(services.db, 'one');
    const { id, revision } = await saveSet(services, null, { title: 'Set', problems: ['one'] });
    const outcomes = await Promise.all(
      ['Mine', 'Theirs'].map((title) =>
        saveSet(services, `${id}`, { title, revision, problems: ['one'] }).then(
          () => title,
          ({ key }) => key,
        ),
      ),
    );
    const stored = await services.db.problemSet.findFirst();
    expect(outcomes.toSorted()).toEqual([stored.title, 'setChanged']);
    expect(stored.revision).toBe(revision + 1);
  },
);

test('the clock rings when a set opens, when its due minute ends, and after a long sleep', async () => {
  const { events, log } = await openServices(tempFolder());
  const at = (time) => new Date(`2026-03-02T${time}Z`);
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'], now: at('10:50:00') });
  const sets = [{ opensAt: at('10:52:30'), dueAt: at('10:55') }];
  onTestFinished(startClock({ db: { problemSet: { findMany: async () => sets } }, events, log }));
  const rings = [];
  await vi.advanceTimersByTimeAsync(1000);
  sets[0].dueAt = at('10:58');
  events.publish('sets');
  events.on('sets', () => rings.push(new Date()));
  await vi.advanceTimersByTimeAsync(11 * 60_000);
  // A week could start at the last.
  expect(rings).toEqual(['10:52:30', '10:59:00', '11:00:00'].map(at));

  vi.setSystemTime(at('18:05'));
  await vi.advanceTimersByTimeAsync(30_000);
  expect(rings).toHaveLength(4);
});
