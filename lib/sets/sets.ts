import { problemsSeenBy, setsSeenBy } from '../access/filters';
import { phaseOf } from '../access/windows';
import { Refusal } from '../base/refusal';
import type { Queries } from '../db/database';
import type { ProblemSet as SetRow } from '../db/generated/client';
import { listHeadings, type Reader } from '../problems/problems';
import type { ProblemSet, SetEdit } from '../schemas';
import type { Services } from '../services';
import { readAttempts } from '../standings/attempts';
import { recomputeAllTotals } from '../standings/totals';
import { cellsIn } from './cells';

export type StoredSet = SetRow & { problems: { problemId: number }[] };

const WITH_PROBLEMS = { problems: { orderBy: { position: 'asc' } } } as const;

export async function findSet(db: Queries, id: string): Promise<StoredSet> {
  const set =
    /^\d{1,9}$/.test(id) &&
    (await db.problemSet.findUnique({ where: { id: Number(id) }, include: WITH_PROBLEMS }));
  if (!set) throw new Refusal(404, 'noSuchSet');
  return set;
}

export async function presentSets(
  db: Queries,
  sets: StoredSet[],
  { person, locale }: Reader,
): Promise<ProblemSet[]> {
  if (sets.length === 0) return [];
  const setId = { in: sets.map(({ id }) => id) };
  const inSets = { ...problemsSeenBy(person), sets: { some: { setId } } };
  const headings = new Map((await listHeadings(db, inSets, locale)).map((each) => [each.id, each]));
  const attemptOf = await readAttempts(db, person ? [person.id] : []);
  const now = new Date();
  return sets.map((set) => {
    const { id, revision, title, opensAt, dueAt } = set;
    const seen = set.problems.flatMap(({ problemId }) => headings.get(problemId) ?? []);
    const attempts = seen.map((problem) => person && attemptOf(person.id, problem.id));
    const cells = cellsIn(set, attempts);
    return {
      id,
      revision,
      title,
      opensAt: opensAt.toISOString(),
      dueAt: dueAt?.toISOString() ?? null,
      phase: phaseOf(set, now),
      problems: seen.map(({ id: _id, ...problem }, at) => ({
        ...problem,
        status: cells[at]?.state ?? 'untried',
      })),
    };
  });
}

const PHASE_ORDER = ['open', 'scheduled', 'due'];

/** What is running comes first, the most urgent at the top. Only admins see sets yet to open. */
export async function listSets({ db }: Services, reader: Reader): Promise<ProblemSet[]> {
  const rows = await db.problemSet.findMany({
    where: setsSeenBy(reader.person),
    include: WITH_PROBLEMS,
    orderBy: [{ dueAt: { sort: 'asc', nulls: 'last' } }, { id: 'asc' }],
  });
  const sets = await presentSets(db, rows, reader);
  return PHASE_ORDER.flatMap((wanted) => {
    const inPhase = sets.filter(({ phase }) => phase === wanted);
    return wanted === 'due' ? inPhase.reverse() : inPhase;
  });
}

/** Comes before each change of a set, so that none takes away what learners can see. */
async function releaseVisibleProblems(transaction: Queries): Promise<void> {
  await transaction.problem.updateMany({
    where: { isReleased: false, ...problemsSeenBy(null) },
    data: { isReleased: true },
  });
}

/** Comes after it: a problem that only its sets were hiding must not appear when it leaves them. */
async function withdrawUnseenProblems(transaction: Queries): Promise<void> {
  const { count } = await transaction.problem.updateMany({
    where: { state: 'published', isReleased: false, sets: { none: {} } },
    data: { state: 'draft' },
  });
  if (count > 0) await recomputeAllTotals(transaction);
}

async function findPlaces(
  transaction: Queries,
  slugs: string[],
): Promise<{ problemId: number; position: number }[]> {
  const found = await transaction.problem.findMany({ where: { slug: { in: slugs } } });
  return [...new Set(slugs)].map((slug, position) => {
    const problem = found.find((each) => each.slug === slug);
    if (!problem) throw new Refusal(422, 'noSuchProblem', { params: { slug } });
    return { problemId: problem.id, position };
  });
}

/** Replaces the set with this id, or creates one. */
export async function saveSet(
  { db, events }: Services,
  id: string | null,
  { title, problems: slugs, revision, ...times }: SetEdit,
): Promise<StoredSet> {
  const opensAt = times.opensAt ? new Date(times.opensAt) : new Date();
  const dueAt = times.dueAt ? new Date(times.dueAt) : null;
  if (dueAt && dueAt <= opensAt) throw new Refusal(422, 'dueBeforeOpening');

  const saved = await db.$transaction(async (transaction) => {
    const old = id === null ? null : await findSet(transaction, id);
    const create = await findPlaces(transaction, slugs);
    const data = { title, opensAt, dueAt, problems: { create } };
    await releaseVisibleProblems(transaction);
    if (!old) return transaction.problemSet.create({ data, include: WITH_PROBLEMS });

    const { count } = await transaction.problemSet.updateMany({
      where: { id: old.id, revision },
      data: { revision: { increment: 1 } },
    });
    if (count === 0) throw new Refusal(409, 'setChanged');
    await transaction.setProblem.deleteMany({ where: { setId: old.id } });
    const set = await transaction.problemSet.update({
      where: { id: old.id },
      data,
      include: WITH_PROBLEMS,
    });
    await withdrawUnseenProblems(transaction);
    return set;
  });
  events.publish('sets');
  return saved;
}

export async function deleteSet({ db, events }: Services, { id }: StoredSet): Promise<void> {
  await db.$transaction(async (transaction) => {
    await releaseVisibleProblems(transaction);
    await transaction.problemSet.deleteMany({ where: { id } });
    await withdrawUnseenProblems(transaction);
  });
  events.publish('sets');
}
