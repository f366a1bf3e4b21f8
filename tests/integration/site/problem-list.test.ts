// Searching, filtering, sorting and paging, on both databases.
import { expect, test } from 'vitest';
import { createProblem } from '@/lib/problems/definitions';
import { listProblems, listTrackTitles, selectProblems } from '@/lib/problems/list';
import { readProblem } from '@/lib/problems/problems';
import { problemDefinition, problemQuery } from '@/lib/schemas';
import { readSetsStamp } from '@/lib/sets/live';
import { hasPostgres, usePostgres } from '../../support/backing-services';
import { tempFolder } from '../../support/folders';
import { inFullRun } from '../../support/full-run';
import { largestProblem } from '../../support/problems';
import { openServices } from '../../support/services';

const newDatabase = usePostgres();
const databases = [['SQLite', async () => ({})]];
if (hasPostgres())
  databases.push(...inFullRun(['PostgreSQL', async () => ({ DATABASE_URL: await newDatabase() })]));

const ANN = { id: 'ann', role: 'learner', memberships: [] };
const ADMIN = { id: 'admin', role: 'admin', memberships: [] };

// prettier-ignore
const PROBLEMS = [
  // Slug, titles in English and Korean, difficulty, points and tags.
  ['pair', 'Two Sum', '두 수의 합', 'easy', 100, ['hashing', 'array', 'hashing']],
  ['cafe-10', 'Café Straße 10', null, 'hard', 300, ['Week 3.1', 'binary-search']],
  ['cafe-9', 'café straße 9', '카페'.normalize('NFD'), 'medium', 50, ['array']],
  ['full', null, '100% 합', 'easy', 200, []],
  ['draft', 'Two Secrets', null, 'easy', 1, ['secret', 'array']],
];

/** Ann has solved `pair`, and tried `cafe-9`. */
async function openSite(settings) {
  const services = await openServices(tempFolder(), settings);
  const { db } = services;
  for (const [slug, en, ko, difficulty, points, tags] of PROBLEMS) {
    const texts = Object.entries({ en, ko }).flatMap(([locale, title]) =>
      title ? { locale, title, statement: '' } : [],
    );
    const given = { ...largestProblem(), texts, difficulty, points, tags };
    await createProblem(db, { slug, ...problemDefinition.parse(given) });
  }
  await db.problem.updateMany({ where: { slug: { not: 'draft' } }, data: { state: 'published' } });
  await db.user.create({ data: { id: 'ann', username: 'ann', name: 'ann', email: 'ann' } });
  for (const [problemId, accepted] of [
    [1, 1],
    [3, 0],
  ]) {
    const counts = { problemId, judged: 2, accepted };
    const solvedAt = accepted ? new Date() : null;
    await db.standing.create({ data: { ...counts, userId: 'ann', solvedAt } });
    await db.problemCounts.create({ data: counts });
  }
  for (const [slug, ids] of [
    ['path', [4, 5, 1, 2]],
    ['unseen', [5]],
  ]) {
    const problems = { create: ids.map((problemId, position) => ({ problemId, position })) };
    const texts = { create: { locale: 'en', title: slug, description: '' } };
    await db.track.create({ data: { slug, position: 0, problems, texts } });
  }
  const list = (query, person = ANN, locale = 'en') =>
    listProblems(services, { person, locale }, problemQuery.parse(query));
  const slugs = async (...asked) => (await list(...asked)).items.map(({ slug }) => slug).join(' ');
  const topics = async (person) =>
    (await selectProblems(db, { person, locale: 'en' }, { limit: 1 })).topics.sort();
  return { services, db, list, slugs, topics };
}

const FOUND = [
  [{}, 'pair cafe-10 cafe-9 full'],
  [{ search: '', tag: '', sort: '' }, 'pair cafe-10 cafe-9 full'],
  ...['two', 'TWOSUM', ' two   sum ', 'Ｔｗｏ－ｓｕｍ', 'sum two', 'PAIR'].map((search) => [
    { search },
    'pair',
  ]),
  ...['두수의합', '두 수의 합'.normalize('NFD'), '해시', 'Hashing'].map((search) => [
    { search },
    'pair',
  ]),
  [{ search: 'CAFE\u0301 STRASSE' }, 'cafe-10 cafe-9'],
  [{ search: '카페' }, 'cafe-9'],
  [{ search: '이분탐색' }, 'cafe-10'],
  [{ search: 'week 3.1' }, 'cafe-10'],
  [{ search: '%' }, 'full'],
  [{ search: 'secret' }, ''],
  [{ search: 'constructor' }, ''],
  [{ tag: 'array' }, 'pair cafe-9'],
  [{ tag: '배열' }, 'pair cafe-9'],
  [{ tag: 'arr' }, ''],
  [{ difficulty: 'easy' }, 'pair full'],
  [{ search: '합', tag: 'array', difficulty: 'easy' }, 'pair'],
  [{ status: 'solved' }, 'pair'],
  [{ status: 'tried' }, 'cafe-9'],
  [{ status: 'untried' }, 'cafe-10 full'],
  [{ status: 'unsolved' }, 'cafe-10 cafe-9 full'],
  [{ state: 'draft' }, ''],
  [{ track: 'path' }, 'full pair cafe-10'],
  [{ track: 'path', sort: 'points' }, 'pair full cafe-10'],
  [{ track: 'nowhere' }, ''],
  [{ sort: 'title' }, 'full cafe-9 cafe-10 pair'],
  [{ sort: 'newest' }, 'full cafe-9 cafe-10 pair'],
  [{ sort: 'difficulty' }, 'pair full cafe-9 cafe-10'],
  [{ sort: '-difficulty' }, 'cafe-10 cafe-9 pair full'],
  [{ sort: '-points' }, 'cafe-10 full pair cafe-9'],
  [{ sort: 'acceptance' }, 'cafe-9 pair cafe-10 full'],
  [{ sort: '-acceptance' }, 'pair cafe-9 cafe-10 full'],
];

test.each(databases)('on %s, the list finds what is asked for', async (_name, settings) => {
  const { services, db, list, slugs, topics } = await openSite(await settings());
  for (const [query, found] of FOUND)
    expect.soft(await slugs(query), JSON.stringify(query)).toBe(found);
  expect(await slugs({ search: 'two sum' }, null, 'ko')).toBe('pair');
  expect(await slugs({ sort: 'title' }, null, 'ko')).toBe('full pair cafe-9 cafe-10');
  expect(await slugs({ search: 'two' }, ADMIN)).toBe('pair draft');
  expect(await slugs({ state: 'draft' }, ADMIN)).toBe('draft');
  expect(await topics(null)).toEqual(['Week 3.1', 'array', 'binary-search', 'hashing']);
  expect(await listTrackTitles(db, { person: ANN, locale: 'ko' })).toEqual([
    { slug: 'path', title: 'path' },
  ]);

  const first = await list({ limit: 3 });
  expect(first).toMatchObject({ total: 4, next: '3' });
  expect(first.items.map(({ tags }) => tags)).toEqual([
    ['hashing', 'array'],
    ['Week 3.1', 'binary-search'],
    ['array'],
  ]);
  expect(await list({ limit: 3, cursor: first.next })).toMatchObject({
    items: [{ slug: 'full' }],
    next: null,
  });

  // One problem takes another's place, so that only what they are tells the two lists apart.
  const before = await readSetsStamp(services, ANN);
  await db.problem.delete({ where: { slug: 'full' } });
  await createProblem(db, { slug: 'later', ...problemDefinition.parse(largestProblem()) });
  await db.problem.update({ where: { slug: 'later' }, data: { state: 'published' } });
  expect(await slugs({ search: 'largest' })).toBe('later');
  expect(await readSetsStamp(services, ANN)).not.toEqual(before);
});

test('hidden tags are on no way to an unsolved problem', async () => {
  const { services, db, list, slugs, topics } = await openSite({});
  const tagsOf = async (person) =>
    (await list({}, person)).items.flatMap(({ tags }) => tags).join(' ');
  const detailOf = (slug, person) => readProblem(services, slug, { person, locale: 'en' });

  await db.user.update({ where: { id: 'ann' }, data: { hidesTags: true } });
  expect(await tagsOf(ANN)).toBe('hashing array');
  expect(await slugs({ search: 'array' })).toBe('pair');
  expect(await slugs({ tag: 'array' })).toBe('pair cafe-9');
  expect(await slugs({ search: 'array' }, null)).toBe('pair cafe-9');

  await db.user.update({ where: { id: 'ann' }, data: { hidesTags: false } });
  await db.siteSetting.create({ data: { key: 'tagsVisible', value: '"afterSolving"' } });
  expect([await tagsOf(ANN), await tagsOf(null)]).toEqual(['hashing array', '']);
  for (const query of [{ tag: 'array' }, { search: '배열' }]) {
    expect([await slugs(query), await slugs(query, null)]).toEqual(['pair', '']);
    expect((await list(query)).total).toBe(1);
    expect(await slugs(query, ADMIN)).toBe('pair cafe-9 draft');
  }
  expect([await topics(ANN), await topics(null)]).toEqual([['array', 'hashing'], []]);
  expect(await detailOf('cafe-9', ANN)).toMatchObject({ tags: [], areTagsHidden: true });
  expect(await detailOf('full', ANN)).toMatchObject({ tags: [], areTagsHidden: false });
  expect(await detailOf('pair', ANN)).toMatchObject({
    tags: ['hashing', 'array'],
    areTagsHidden: false,
  });
});
