// The boards read derived rows. Whatever happens, they must equal a count from the submissions.
import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { rule } from '@/judge/contract/verdict';
import { promote } from '@/lib/accounts/accounts';
import { changeRole, restore, suspend } from '@/lib/accounts/people';
import { storeBlob } from '@/lib/db/blobs';
import { editProblem } from '@/lib/editing/edit-problem';
import { viewFor } from '@/lib/leaderboard/board';
import { readLeaderboard } from '@/lib/leaderboard/leaderboard';
import { watchBoard } from '@/lib/leaderboard/live';
import { readSpeedBoard } from '@/lib/leaderboard/speed-boards';
import { changeSiteSettings } from '@/lib/operations/change-site-settings';
import { createProblem, readDefinition } from '@/lib/problems/definitions';
import { readEditorial } from '@/lib/problems/editorials';
import { listProblems } from '@/lib/problems/list';
import { openProblem } from '@/lib/problems/open-problem';
import { storeState } from '@/lib/problems/publishing';
import { storeTestData } from '@/lib/problems/versions';
import { readProfile } from '@/lib/profiles/profile';
import { listTryAgain } from '@/lib/profiles/try-again';
import { PERIODS, problemDefinition, problemEdit } from '@/lib/schemas';
import { MEASURES } from '@/lib/schemas/measures';
import { readProgress } from '@/lib/sets/progress';
import { saveSet } from '@/lib/sets/save';
import { recomputePerson } from '@/lib/standings/standings';
import { storeJudgement } from '@/lib/submissions/judgements';
import { createTrack } from '@/lib/tracks/edit';
import { hasPostgres, usePostgres } from '../../support/backing-services';
import { tempFolder } from '../../support/folders';
import { inFullRun, IS_QUICK_RUN } from '../../support/full-run';
import {
  naiveCounts,
  naiveLeaderboard,
  naiveSetTable,
  naiveSpeedBoard,
  naiveTryAgain,
} from '../../support/naive-boards';
import { largestProblem } from '../../support/problems';
import { openServices } from '../../support/services';

const NAMES = ['ann', 'bob', 'cho', 'dan'];
const SLUGS = ['one', 'two', 'three'];
const DIFFICULTY_OF = { one: 'easy', two: 'hard', three: 'hard' };
const TRACK = { slug: 'track', problems: ['three', 'one'] };
const LANGUAGES = ['python', 'c'];
const ADMIN = { id: 'root', name: 'root', role: 'admin', memberships: [] };
const STRANGER = { person: null, locale: 'en' };
const HOUR_MS = 3_600_000;

const newDatabase = usePostgres();
afterEach(() => vi.useRealTimers());

/** A site with no workers, and beside it `model`: the plain facts of all that is done to it. */
async function openSite(environment = {}) {
  const services = await openServices(tempFolder(), environment);
  const { db } = services;
  const model = {};
  const open = (slug) => openProblem({ services, person: ADMIN, locale: 'en' }, slug);
  const personOf = (name) => ({ id: name, name, role: model.people[name].role, memberships: [] });
  const createUser = (id, role = 'learner') =>
    db.user.create({ data: { id, name: id, username: id, email: id, role } });

  await createUser(ADMIN.id, 'admin');
  const data = await storeTestData(db, { input: '[1]', expected: '1' });
  const tests = [{ id: 'one', name: 'one', sample: true, ...data }];
  const texts = [{ locale: 'en', title: 'Largest', statement: 'Find it.', editorial: 'Look.' }];
  const definition = problemDefinition.parse({ ...largestProblem(), texts, programs: {} });
  for (const slug of SLUGS)
    await createProblem(db, { slug, ...definition, difficulty: DIFFICULTY_OF[slug], tests });
  await createTrack(db, { ...TRACK, texts: [{ locale: 'en', title: 'Track', description: '' }] });
  const set = await saveSet(services, ADMIN, null, {
    title: 'All',
    problems: SLUGS,
    opensAt: '2026-01-01',
  });

  async function reset() {
    await db.user.deleteMany({ where: { id: { not: ADMIN.id } } });
    await db.problemCounts.deleteMany();
    await db.siteSetting.deleteMany();
    await db.problem.updateMany({ data: { state: 'published', points: 10 } });
    for (const name of NAMES) await createUser(name);
    Object.assign(model, {
      timeZone: 'UTC',
      people: Object.fromEntries(NAMES.map((name) => [name, { role: 'learner' }])),
      problems: SLUGS.map((slug) => ({
        slug,
        difficulty: DIFFICULTY_OF[slug],
        points: 10,
        state: 'published',
      })),
      submissions: [],
      readings: [],
    });
  }
  const problemOf = (slug) => model.problems.find((problem) => problem.slug === slug);

  async function judge(submission, { verdict, sandbox, ...usage }) {
    const versionId = (await open(submission.slug)).version.id;
    const job = { id: randomUUID(), kind: 'rejudge', priority: 0, turn: 0, needs: 'none' };
    await db.job.create({ data: { ...job, submissionId: submission.id, versionId } });
    await storeJudgement(
      services,
      job.id,
      { ...rule(verdict), ...usage, tests: [], samples: [] },
      sandbox,
    );
    if (verdict !== 'IE') Object.assign(submission, { verdict, sandbox, ...usage });
  }

  const actions = {
    async submit({ name, slug, language, sourceBytes, result }) {
      const sourceHash = await storeBlob(db, '#'.repeat(sourceBytes));
      const { problemId } = await open(slug);
      const { id, createdAt } = await db.submission.create({
        data: { userId: name, problemId, language, sourceHash },
      });
      model.submissions.push({ id, name, slug, language, sourceBytes, createdAt });
      await judge(model.submissions.at(-1), result);
    },
    async rejudge({ index, result }) {
      const { submissions } = model;
      if (submissions.length > 0) await judge(submissions[index % submissions.length], result);
    },
    async setPoints({ slug, points }) {
      await editProblem(
        await open(slug),
        problemEdit.parse({ ...(await readDefinition(db, slug)), points }),
      );
      problemOf(slug).points = points;
    },
    async setState({ slug, state }) {
      const opened = await open(slug);
      await db.$transaction((transaction) => storeState(transaction, opened, state));
      services.events.publish('sets');
      problemOf(slug).state = state;
    },
    async setSuspended({ name, isSuspended }) {
      await (isSuspended ? suspend : restore)(services, personOf(name), ADMIN);
      model.people[name].isSuspended = isSuspended;
    },
    async setRole({ name, role }) {
      await changeRole(services, personOf(name), role, { ...ADMIN, viaTokensOf: [] });
      model.people[name].role = role;
    },
    async promoteByCommand({ name }) {
      await promote(services, personOf(name));
      model.people[name].role = 'admin';
    },
    /** Someone new then takes the name. */
    async deleteAccount({ name }) {
      await db.$transaction(async (transaction) => {
        await transaction.user.delete({ where: { id: name } });
        await recomputePerson(transaction, name);
      });
      await createUser(name);
      model.people[name] = { role: 'learner' };
      for (const list of ['submissions', 'readings'])
        model[list] = model[list].filter((each) => each.name !== name);
    },
    async readEditorial({ name, slug }) {
      const person = personOf(name);
      if (problemOf(slug).state !== 'published') return;
      await readEditorial(services, slug, { person, locale: 'en', opens: true });
      if (person.role === 'learner') model.readings.push({ name, slug, at: new Date() });
    },
    async setTimeZone({ timeZone }) {
      await changeSiteSettings(services, { timeZone });
      model.timeZone = timeZone;
    },
    wait: ({ hours }) => vi.setSystemTime(Date.now() + hours * HOUR_MS),
  };

  await reset();
  return { services, model, set, actions, personOf, reset };
}

const name = fc.constantFrom(...NAMES);
const slug = fc.constantFrom(...SLUGS);
const result = fc.record({
  verdict: fc.constantFrom('AC', 'AC', 'AC', 'TLE', 'CE', 'IE'),
  cpuMs: fc.integer({ min: 20, max: 70 }),
  memoryKb: fc.integer({ min: 9000, max: 12_000 }),
  sandbox: fc.constantFrom('landlock', 'landlock', 'bubblewrap', 'portable'),
});
const step = (weight, action, fields) => ({
  weight,
  arbitrary: fc.record({ action: fc.constant(action), ...fields }),
});
const anyStep = fc.oneof(
  step(20, 'submit', {
    ...{ name, slug, result, language: fc.constantFrom(...LANGUAGES) },
    sourceBytes: fc.integer({ min: 1, max: 4 }),
  }),
  step(6, 'rejudge', { index: fc.nat(), result }),
  step(6, 'wait', { hours: fc.constantFrom(1, 1, 5, 30) }),
  step(3, 'readEditorial', { name, slug }),
  step(2, 'setPoints', { slug, points: fc.constantFrom(0, 10, 20) }),
  step(2, 'setState', {
    slug,
    state: fc.constantFrom('published', 'published', 'archived', 'draft'),
  }),
  step(2, 'setSuspended', { name, isSuspended: fc.boolean() }),
  step(2, 'setRole', { name, role: fc.constantFrom('learner', 'learner', 'admin') }),
  step(1, 'promoteByCommand', { name }),
  step(1, 'deleteAccount', { name }),
  step(1, 'setTimeZone', { timeZone: fc.constantFrom('Asia/Seoul', 'America/Los_Angeles') }),
);

async function expectNaiveRanking({ services, model }) {
  for (const period of PERIODS) {
    const board = await readLeaderboard(services, { period, limit: 50 }, STRANGER);
    expect(board.shared.items).toEqual(naiveLeaderboard(model, period));
  }
  const { items: problems } = await listProblems(
    services,
    { person: ADMIN, locale: 'en' },
    { limit: 50 },
  );
  expect(problems).toMatchObject(naiveCounts(model));
}

/** Own rows, searches and speed boards, which each find their ranks in another way. */
async function expectNaiveDetails({ services, model, personOf }) {
  const rows = naiveLeaderboard(model, 'all');
  for (const name of NAMES) {
    const own = rows.find(({ username }) => username === name);
    const search = name.toUpperCase();
    const found = await readLeaderboard(services, { period: 'all', limit: 1, search }, STRANGER);
    const beyond = await readLeaderboard(
      services,
      { period: 'all', limit: 1, cursor: 9 },
      STRANGER,
    );
    expect(found.shared.items).toEqual(own ? [own] : []);
    expect(await beyond.rowOf(personOf(name))).toEqual(own ?? null);
    if (!own) continue;
    const profile = await readProfile(services, name, STRANGER);
    expect(profile).toMatchObject({ points: own.points, solvedCount: own.solved });
  }
  for (const { slug } of model.problems.filter(({ state }) => state === 'published')) {
    for (const query of LANGUAGES.flatMap((language) =>
      MEASURES.map((measure) => ({ language, measure })),
    )) {
      const board = await readSpeedBoard(services, slug, { ...query, limit: 2 }, null);
      const naive = naiveSpeedBoard(model, slug, query);
      expect(await viewFor(board, personOf('ann'))).toMatchObject({
        items: naive.slice(0, 2),
        people: naive.length,
        mine: naive.find(({ username }) => username === 'ann') ?? null,
      });
    }
  }
}

/** A track has its own way to each of these. With no published problem, it has no board. */
async function expectNaiveTrack({ services, model, personOf }) {
  const read = (query) =>
    readLeaderboard(services, { period: 'all', limit: 50, track: TRACK.slug, ...query }, STRANGER);
  if (
    !model.problems.some(
      ({ slug, state }) => TRACK.problems.includes(slug) && state === 'published',
    )
  )
    return expect(read({})).rejects.toMatchObject({ status: 404 });
  for (const period of PERIODS)
    expect((await read({ period })).shared.items).toEqual(
      naiveLeaderboard(model, period, TRACK.problems),
    );
  const rows = naiveLeaderboard(model, 'all', TRACK.problems);
  const second = await read({ limit: 1, cursor: 1 });
  expect(second.shared).toMatchObject({ items: rows.slice(1, 2), people: rows.length });
  for (const name of NAMES) {
    const own = rows.filter(({ username }) => username === name);
    expect((await read({ search: name.toUpperCase() })).shared.items).toEqual(own);
    expect(await second.rowOf(personOf(name))).toEqual(own.at(0) ?? null);
  }
}

/** It comes last, as it lets a week pass. */
async function expectNaiveTryAgain({ services, model, personOf, actions }) {
  actions.wait({ hours: 7 * 24 });
  for (const name of NAMES) {
    const reader = { person: personOf(name), locale: 'en' };
    const { items } = await listTryAgain(services.db, reader, { limit: 50 });
    expect(Object.fromEntries(items.map(({ slug, reason }) => [slug, reason]))).toEqual(
      naiveTryAgain(model, name),
    );
  }
}

/** With no due time, and with one in each minute that has a submission. */
async function expectNaiveSetTables({ services, model, set }) {
  const times = new Set(model.submissions.map(({ createdAt }) => createdAt.getTime()));
  for (const dueAt of [null, ...[...times].map((time) => new Date(time))]) {
    const table = await readProgress(services, { ...set, dueAt }, { limit: 50 }, 'en');
    expect(table).toMatchObject(naiveSetTable(model, dueAt));
  }
}

const databases = [['SQLite', IS_QUICK_RUN ? 3 : 8, async () => ({})]];
if (hasPostgres())
  databases.push(
    ...inFullRun(['PostgreSQL', 2, async () => ({ DATABASE_URL: await newDatabase() })]),
  );

test.each(databases)(
  'on %s, the boards equal a naive count after anything',
  async (_name, numRuns, environment) => {
    const site = await openSite(await environment());
    vi.useFakeTimers({ toFake: ['Date'] });
    const steps = fc.array(anyStep, { minLength: 30, maxLength: 45 });
    const property = fc.asyncProperty(steps, async (drawn) => {
      // A Saturday. A week ends on the next day, and a month two days later.
      vi.setSystemTime('2026-03-28T22:00:00Z');
      await site.reset();
      for (const { action, ...fields } of drawn) {
        await site.actions[action](fields);
        // A later step could mend a row that this one left wrong.
        if (action !== 'submit') await expectNaiveRanking(site);
      }
      await expectNaiveRanking(site);
      await expectNaiveDetails(site);
      await expectNaiveTrack(site);
      await expectNaiveSetTables(site);
      await expectNaiveTryAgain(site);
    });
    await fc.assert(property, { numRuns, endOnFailure: true });
  },
);

describe('live boards', () => {
  const accepted = { verdict: 'AC', cpuMs: 1, memoryKb: 1, sandbox: 'landlock' };

  const watch = (services, person, read) =>
    watchBoard(services, person, { key: ['test'], read }, new AbortController().signal);

  test('readers share one reading of the board, and each gets their own row', async () => {
    const { services, actions, personOf } = await openSite();
    const read = vi.fn(() => readLeaderboard(services, { period: 'all', limit: 1 }, STRANGER));
    const readers = NAMES.map((name) => watch(services, personOf(name), read));
    const nextOfAll = () => Promise.all(readers.map(async (reader) => (await reader.next()).value));
    expect((await nextOfAll()).map(({ mine }) => mine)).toEqual([null, null, null, null]);
    expect(read).toHaveBeenCalledTimes(1);

    for (const name of NAMES)
      await actions.submit({ name, slug: 'one', language: 'c', sourceBytes: 1, result: accepted });
    services.events.publish('leaderboard');
    expect((await nextOfAll()).map(({ mine }) => mine.rank)).toEqual([1, 2, 3, 4]);
    await Promise.all(readers.map((reader) => reader.return()));
  });

  test('the stream of a problem’s board ends once the problem is archived', async () => {
    const { services, actions } = await openSite();
    const reader = watch(services, null, () =>
      readSpeedBoard(services, 'one', { measure: 'cpuMs', limit: 1 }, null),
    );
    expect((await reader.next()).value).toMatchObject({ items: [] });
    await actions.setState({ slug: 'one', state: 'archived' });
    expect(await reader.next()).toEqual({ value: null, done: false });
    expect((await reader.next()).done).toBe(true);
  });
});
