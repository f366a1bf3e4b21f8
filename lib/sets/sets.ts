import type { LanguageId } from '@/judge/contract/language';
import { problemsSeenBy, setsSeenBy } from '../access/filters';
import { can } from '../access/policy';
import { dueFor, ownPhaseOf, ownWindowOf, phaseOf } from '../access/windows';
import { Refusal } from '../base/refusal';
import type { Queries } from '../db/database';
import type { Prisma, ProblemSet as SetRow } from '../db/generated/client';
import { listHeadings, type ProblemHeading, type Reader } from '../problems/problems';
import type { ProblemSet } from '../schemas';
import type { Services } from '../services';
import { readSetResults } from './results';

export type StoredSet = SetRow & { problems: { problemId: number }[] };

export const WITH_PROBLEMS = { problems: { orderBy: { position: 'asc' } } } as const;

export async function findSet(db: Queries, id: string): Promise<StoredSet> {
  const set =
    /^\d{1,9}$/.test(id) &&
    (await db.problemSet.findUnique({ where: { id: Number(id) }, include: WITH_PROBLEMS }));
  if (!set) throw new Refusal(404, 'noSuchSet');
  return set;
}

async function presentSet(
  db: Queries,
  set: StoredSet,
  headings: Map<number, ProblemHeading>,
  { person }: Reader,
): Promise<ProblemSet> {
  const { problems, extendedTo: _extendedTo, opensAt, dueAt, releasedAt, ...terms } = set;
  const userId = person?.id ?? '';
  const results = await readSetResults(db, set, [userId]);
  const own = results.ownSetOf(userId);
  const now = new Date();
  const seen = can(person, 'seeContents', { set: own, now }) ? problems : [];
  return {
    ...terms,
    languages: own.languages as LanguageId[] | null,
    helpOff: own.helpOff as ProblemSet['helpOff'],
    opensAt: opensAt.toISOString(),
    dueAt: dueAt?.toISOString() ?? null,
    releasedAt: releasedAt?.toISOString() ?? null,
    phase: phaseOf(set, now),
    own: {
      phase: ownPhaseOf(own, now),
      dueAt: dueFor(own, own.extension)?.toISOString() ?? null,
      startedAt: own.startedAt?.toISOString() ?? null,
      endsAt: ownWindowOf(own).end?.toISOString() ?? null,
    },
    problems: seen
      .flatMap(({ problemId }) => headings.get(problemId) ?? [])
      .map(({ id, ...problem }) => ({
        ...problem,
        status: results.resultOf(userId, id)?.state ?? 'untried',
      })),
  };
}

export async function presentSets(
  db: Queries,
  sets: StoredSet[],
  reader: Reader,
): Promise<ProblemSet[]> {
  if (sets.length === 0) return [];
  const setId = { in: sets.map(({ id }) => id) };
  const inSets = { ...problemsSeenBy(reader.person), sets: { some: { setId } } };
  const headings = await listHeadings(db, inSets, reader.locale);
  const byId = new Map(headings.map((each) => [each.id, each]));
  return Promise.all(sets.map((set) => presentSet(db, set, byId, reader)));
}

const PHASE_ORDER = ['open', 'scheduled', 'due'];

/** What is running comes first, the most urgent at the top. Only staff see sets yet to open. */
export async function listSets(
  { db }: Services,
  reader: Reader,
  where: Prisma.ProblemSetWhereInput = {},
): Promise<ProblemSet[]> {
  const rows = await db.problemSet.findMany({
    where: { AND: [setsSeenBy(reader.person), where] },
    include: WITH_PROBLEMS,
    orderBy: [{ dueAt: { sort: 'asc', nulls: 'last' } }, { id: 'asc' }],
  });
  const sets = await presentSets(db, rows, reader);
  return PHASE_ORDER.flatMap((wanted) => {
    const inPhase = sets.filter(({ phase }) => phase === wanted);
    return wanted === 'due' ? inPhase.reverse() : inPhase;
  });
}
