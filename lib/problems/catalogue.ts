// What the list searches and sorts, kept in memory. SQLite can neither fold nor collate Unicode,
// and this way both databases give the same results. It knows nothing of who may see what.
import groupBy from 'lodash/groupBy.js';
import memoize from 'lodash/memoize.js';
import type { Database } from '../db/database';
import type { Difficulty } from '../db/generated/enums';
import { searchKey, tagKeys } from './search-key';

export interface CatalogueTag {
  name: string;
  keys: string[];
}

export interface CatalogueEntry {
  id: number;
  slug: string;
  difficulty: Difficulty;
  points: number;
  titles: { locale: string; title: string }[];
  /** Of its slug and of each title. */
  nameKeys: string[];
  tags: CatalogueTag[];
}

type Integer = bigint | number;
type Owned<Fields> = (Fields & { problemId: Integer })[];

/** In plain SQL, since the client takes several times as long to join thousands of rows. */
async function readEntries(db: Database): Promise<CatalogueEntry[]> {
  const problems = await db.$queryRaw<
    { id: Integer; slug: string; difficulty: Difficulty; points: Integer }[]
  >`
    SELECT "id", "slug", CAST("difficulty" AS TEXT) AS "difficulty", "points"
    FROM "Problem" ORDER BY "position", "id"`;
  const titles = await db.$queryRaw<Owned<{ locale: string; title: string }>>`
    SELECT "problemId", "locale", "title" FROM "ProblemText"`;
  const tags = await db.$queryRaw<
    Owned<{ name: string }>
  >`SELECT "problemId", "name" FROM "ProblemTag"`;
  const [titlesOf, tagsOf] = [groupBy(titles, 'problemId'), groupBy(tags, 'problemId')];
  const toTag = memoize((name: string): CatalogueTag => ({ name, keys: tagKeys(name) }));
  return problems.map(({ id, slug, difficulty, points }) => {
    const ownTitles = titlesOf[`${id}`] ?? [{ locale: '', title: slug }];
    return {
      id: Number(id),
      slug,
      difficulty,
      points: Number(points),
      titles: ownTitles,
      nameKeys: [slug, ...ownTitles.map(({ title }) => title)].map(searchKey),
      tags: (tagsOf[`${id}`] ?? []).map(({ name }) => toTag(name)),
    };
  });
}

/** Each edit raises a revision and no id comes twice, so this shows a change by any process. */
async function readStamp(db: Database): Promise<string> {
  const _sum = { id: true, revision: true, position: true } as const;
  return JSON.stringify(await db.problem.aggregate({ _count: true, _sum }));
}

const kept = new WeakMap<Database, { stamp: string; entries: Promise<CatalogueEntry[]> }>();

/** Every problem, in the site's order. Callers share it, so none may change it. */
export async function readCatalogue(db: Database): Promise<readonly CatalogueEntry[]> {
  const stamp = await readStamp(db);
  const known = kept.get(db);
  if (known?.stamp === stamp) return known.entries;
  const entries = readEntries(db);
  kept.set(db, { stamp, entries });
  entries.catch(() => kept.delete(db));
  return entries;
}
