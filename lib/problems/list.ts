// The list of problems: searched, filtered, sorted, and read a page at a time.
import isEmpty from 'lodash/isEmpty.js';
import { problemsSeenBy } from '../access/filters';
import { can } from '../access/policy';
import type { Person } from '../accounts/person';
import { type Page, sliceOf } from '../base/paging';
import type { Database, Queries } from '../db/database';
import type { Prisma } from '../db/generated/client';
import type { ProblemList, ProblemQuery } from '../schemas';
import type { Services } from '../services';
import { type CatalogueEntry, readCatalogue } from './catalogue';
import { comparisonFor } from './list-order';
import { readOwnStatuses } from './own-status';
import { inLocale, type Reader, summarise } from './problems';
import { searchKey } from './search-key';
import { readWithheldIds } from './set-facts';
import { readTagChoices } from './tag-access';

export interface Selection extends Page<CatalogueEntry> {
  /** How many match, on all pages. */
  total: number;
  /** The tags that the reader can filter by, whatever the filters are now. */
  topics: string[];
  /** Whether a topic finds problems that the reader has not solved. */
  findsUnsolvedByTag: boolean;
}

async function readIds(db: Queries, where: Prisma.ProblemWhereInput): Promise<Set<number>> {
  return new Set((await db.problem.findMany({ where, select: { id: true } })).map(({ id }) => id));
}

/** The hidden are read, since they are the few. That comes second, so that it covers a new draft. */
export async function readSeen(db: Database, person: Person | null): Promise<CatalogueEntry[]> {
  const catalogue = await readCatalogue(db);
  const seen = problemsSeenBy(person);
  const hidden = isEmpty(seen) ? new Set() : await readIds(db, { NOT: seen });
  return catalogue.filter(({ id }) => !hidden.has(id));
}

async function inTrack(
  db: Queries,
  entries: CatalogueEntry[],
  slug: string,
): Promise<CatalogueEntry[]> {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const places = await db.trackProblem.findMany({
    where: { track: { slug } },
    select: { problemId: true },
    orderBy: { position: 'asc' },
  });
  return places.flatMap(({ problemId }) => byId.get(problemId) ?? []);
}

/** Those that have the text as it stands. If none has, those that have each of its words. */
function search(
  entries: CatalogueEntry[],
  text: string,
  keysOf: (entry: CatalogueEntry) => string[],
): CatalogueEntry[] {
  const having = (parts: string[]) =>
    entries.filter((entry) => {
      const keys = keysOf(entry);
      return parts.every((part) => keys.some((key) => key.includes(part)));
    });
  const exact = having([searchKey(text)]);
  return exact.length > 0 ? exact : having(text.split(/\s+/).map(searchKey));
}

export async function selectProblems(
  db: Database,
  { person, locale }: Reader,
  query: ProblemQuery,
): Promise<Selection> {
  const { difficulty, status, state, sort } = query;
  const seen = await readSeen(db, person);
  const inState = state && (await readIds(db, { state }));
  const statuses = await readOwnStatuses(db, person);
  const withoutHints = await readWithheldIds(db, person, 'hints');
  const tagChoices = await readTagChoices(db, person);
  const tagsFor = (action: 'seeTags' | 'filterByTag', { id, tags }: CatalogueEntry) =>
    can(person, action, {
      ...tagChoices,
      hasSolved: statuses.get(id) === 'solved',
      areHintsWithheld: withoutHints.has(id),
    })
      ? tags
      : [];

  const tagKey = query.tag && searchKey(query.tag);
  const hasTag = (entry: CatalogueEntry) =>
    tagsFor('filterByTag', entry).some(({ keys }) => keys.some((key) => key === tagKey));
  function hasStatus({ id }: CatalogueEntry): boolean {
    const own = statuses.get(id) ?? 'untried';
    return status === 'unsolved' ? own !== 'solved' : own === status;
  }
  const keysOf = (entry: CatalogueEntry) =>
    entry.nameKeys.concat(...tagsFor('seeTags', entry).map(({ keys }) => keys));

  // The search comes first, so that a filter only ever narrows what it found.
  const found = query.search ? search(seen, query.search, keysOf) : seen;
  const matches = (query.track ? await inTrack(db, found, query.track) : found).filter(
    (entry) =>
      (!difficulty || entry.difficulty === difficulty) &&
      (!inState || inState.has(entry.id)) &&
      (!status || hasStatus(entry)) &&
      (!query.tag || hasTag(entry)),
  );
  if (sort) matches.sort(await comparisonFor(db, sort, locale));
  const topics = new Set(seen.flatMap((entry) => tagsFor('filterByTag', entry)));
  return {
    ...sliceOf(matches, query),
    total: matches.length,
    topics: [...topics].map(({ name }) => name),
    findsUnsolvedByTag: can(person, 'filterByTag', { ...tagChoices, hasSolved: false }),
  };
}

export async function summariseSelection(
  services: Services,
  reader: Reader,
  { items, next, total }: Selection,
): Promise<ProblemList> {
  const where = { id: { in: items.map(({ id }) => id) }, ...problemsSeenBy(reader.person) };
  return { items: inOrderOf(items, await summarise(services, where, reader)), next, total };
}

/** Puts what was read of a selection's problems in its order. */
export function inOrderOf<Read extends { slug: string }>(
  entries: CatalogueEntry[],
  read: Read[],
): Read[] {
  const bySlug = new Map(read.map((problem) => [problem.slug, problem]));
  return entries.flatMap(({ slug }) => bySlug.get(slug) ?? []);
}

/** The tracks that the reader can filter by: those with a problem that they see. */
export async function listTrackTitles(
  db: Queries,
  { person, locale }: Reader,
): Promise<{ slug: string; title: string }[]> {
  const tracks = await db.track.findMany({
    where: { problems: { some: { problem: problemsSeenBy(person) } } },
    select: { slug: true, texts: { select: { locale: true, title: true } } },
    orderBy: [{ position: 'asc' }, { id: 'asc' }],
  });
  return tracks.map(({ slug, texts }) => ({ slug, title: inLocale(texts, locale).title }));
}

export async function listProblems(
  services: Services,
  reader: Reader,
  query: ProblemQuery,
): Promise<ProblemList> {
  return summariseSelection(services, reader, await selectProblems(services.db, reader, query));
}
