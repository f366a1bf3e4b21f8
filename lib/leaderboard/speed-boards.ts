// For each problem and language: the fastest, the smallest and the shortest, one row a person.
import { LANGUAGE_IDS, type LanguageId } from '@/judge/contract/language';
import type { Person } from '../accounts/person';
import { type Named, nameFor } from '../accounts/visibility';
import { toPage } from '../base/paging';
import type { Queries } from '../db/database';
import type { Best } from '../db/generated/client';
import { findProblem } from '../problems/problems';
import { requireHelp } from '../problems/set-facts';
import type { SpeedBoard, SpeedQuery, SpeedRow } from '../schemas';
import type { Measure } from '../schemas/measures';
import type { Services } from '../services';
import { readEditorialMarks } from '../standings/editorial-marks';
import { type Distribution, peopleIn, rankAmong, tiersOf } from '../standings/tiers';
import type { Board } from './board';
import { WITH_NAME } from './ranking';

interface BoardKey {
  problemId: number;
  language: string;
  measure: Measure;
}

export async function readDistribution(db: Queries, where: BoardKey): Promise<Distribution> {
  const groups = await db.best.groupBy({
    by: ['value'],
    where,
    orderBy: { value: 'asc' },
    _count: true,
  });
  return groups.map(({ value, _count }) => ({ value, people: _count }));
}

/** The languages that have a row, the most used first. */
async function listUsedLanguages(db: Queries, problemId: number): Promise<SpeedBoard['languages']> {
  const groups = await db.best.groupBy({
    by: ['language'],
    where: { problemId, measure: 'sourceBytes' },
    orderBy: { language: 'asc' },
    _count: true,
  });
  return groups
    .map(({ language, _count }) => ({ id: language as LanguageId, people: _count }))
    .sort((first, second) => second.people - first.people);
}

/** Only a problem that strangers see has boards, so that readers can share them. */
export async function readSpeedBoard(
  services: Services,
  slug: string,
  { measure, limit, cursor = 0, ...asked }: SpeedQuery,
  reader: Person | null,
): Promise<Board<SpeedBoard>> {
  const { db } = services;
  const { id: problemId } = await findProblem(services, slug, null);
  await requireHelp(db, reader, problemId, 'results');
  const languages = await listUsedLanguages(db, problemId);
  const language = asked.language ?? languages.at(0)?.id ?? LANGUAGE_IDS[0];
  const key = { problemId, language, measure };
  const distribution = await readDistribution(db, key);
  const tiers = tiersOf(distribution, measure);

  async function toRows(bests: (Best & { user: Named })[]): Promise<SpeedRow[]> {
    const isMarked = await readEditorialMarks(
      db,
      bests.map(({ userId }) => userId),
      [problemId],
    );
    return bests.map(({ userId, user, value, submissionId, submittedAt }) => ({
      rank: rankAmong(tiers, value),
      username: nameFor(reader, user),
      value,
      submission: submissionId,
      submittedAt: submittedAt.toISOString(),
      afterEditorial: isMarked(userId, problemId, submittedAt),
    }));
  }

  const bests = await db.best.findMany({
    where: key,
    include: WITH_NAME,
    orderBy: [{ value: 'asc' }, { submissionId: 'asc' }],
    skip: cursor,
    take: limit + 1,
  });
  const { items, next } = toPage(bests, limit, () => cursor + limit);
  const people = peopleIn(distribution);
  const shared = { items: await toRows(items), next, people, language, measure, languages };
  return {
    shared,
    async rowOf(person) {
      const shown = shared.items.find(({ username }) => username === person.name);
      if (shown) return shown;
      const own = await db.best.findUnique({
        where: { userId_problemId_language_measure: { userId: person.id, ...key } },
        include: WITH_NAME,
      });
      return own && (await toRows([own]))[0];
    },
  };
}
