// What a person failed, or solved only with help, a week ago or more. Nothing is stored for it.
import { hashOf } from '@/judge/host/hash';
import { problemsSeenBy } from '../access/filters';
import type { Person } from '../accounts/person';
import { type PageRequest, sliceOf } from '../base/paging';
import { Refusal } from '../base/refusal';
import type { Queries } from '../db/database';
import type { Draft } from '../db/generated/client';
import type { Locale } from '../i18n/locale';
import { findProblem, listHeadings } from '../problems/problems';
import { readWithheldIds } from '../problems/set-facts';
import type { TryAgainEntry, TryAgainList } from '../schemas';
import type { Services } from '../services';

const WEEK_MS = 7 * 86_400_000;

interface Due {
  problemId: number;
  reason: TryAgainEntry['reason'];
  dueAt: Date;
}

/** SQLite forgets the type of a time that has been through a function. */
interface Struggle {
  problemId: number;
  solvedAt: Date | null;
  editorials: bigint;
  firstAt: Date | string;
  lastAcceptedAt: Date | string | null;
}

/** The problems that are unsolved, or had a hint or the editorial opened before the solve. */
function readStruggles(db: Queries, userId: string): Promise<Struggle[]> {
  return db.$queryRaw`
    SELECT t."problemId", t."solvedAt", COUNT(e."userId") AS "editorials",
      MIN(s."createdAt") AS "firstAt",
      MAX(CASE WHEN j."verdict" = 'AC' THEN s."createdAt" END) AS "lastAcceptedAt"
    FROM "Standing" t
    LEFT JOIN "EditorialOpening" e
      ON e."userId" = t."userId" AND e."problemId" = t."problemId" AND e."openedAt" < t."solvedAt"
    LEFT JOIN "ClueOpening" c ON c."number" = 1
      AND c."userId" = t."userId" AND c."problemId" = t."problemId" AND c."openedAt" < t."solvedAt"
    JOIN "Submission" s ON s."userId" = t."userId" AND s."problemId" = t."problemId"
    JOIN "Judgement" j ON j."id" = s."currentId"
    WHERE t."userId" = ${userId} AND NOT s."isSealed" AND j."verdict" <> 'IE'
      AND (t."solvedAt" IS NULL OR e."userId" IS NOT NULL OR c."userId" IS NOT NULL)
    GROUP BY t."problemId", t."solvedAt"`;
}

function dueOf({ problemId, solvedAt, editorials, firstAt, lastAcceptedAt }: Struggle): Due | [] {
  const dueAt = new Date(new Date(solvedAt ?? firstAt).getTime() + WEEK_MS);
  // An earlier second solve shows only that the help was still fresh in mind.
  const isSolvedAgain = lastAcceptedAt !== null && new Date(lastAcceptedAt) >= dueAt;
  if (isSolvedAgain || dueAt > new Date()) return [];
  if (!solvedAt) return { problemId, dueAt, reason: 'failed' };
  return { problemId, dueAt, reason: Number(editorials) > 0 ? 'editorial' : 'hints' };
}

/** The latest first, so that a few that were given up on do not lead the list for ever. */
async function listDue(db: Queries, person: Person): Promise<Due[]> {
  const due = (await readStruggles(db, person.id)).flatMap(dueOf);
  if (due.length === 0) return [];
  const closed = await db.standing.findMany({
    where: {
      userId: person.id,
      problem: { NOT: { ...problemsSeenBy(person), state: 'published' } },
    },
    select: { problemId: true },
  });
  const closedIds = new Set(closed.map(({ problemId }) => problemId));
  const inExam = await readWithheldIds(db, person, 'earlierWork');
  return due
    .filter(({ problemId }) => !closedIds.has(problemId) && !inExam.has(problemId))
    .sort((a, b) => b.dueAt.getTime() - a.dueAt.getTime() || a.problemId - b.problemId);
}

/**
 * Those that may hold the solution, in the order of their last edits. Any other was edited since its
 * problem came due, and is the new attempt. An exam's drafts are never among them.
 */
async function listOldDrafts(db: Queries, { id: userId }: Person, due: Due[]): Promise<Draft[]> {
  const where = { userId, problemId: { in: due.map(({ problemId }) => problemId) } };
  const drafts = await db.draft.findMany({
    where: { ...where, examId: 0 },
    orderBy: { updatedAt: 'asc' },
  });
  if (drafts.length === 0) return [];
  const accepted = await db.submission.findMany({
    where: { ...where, isSealed: false, current: { verdict: 'AC' } },
    select: { sourceHash: true },
  });
  const solutions = new Set(accepted.map(({ sourceHash }) => sourceHash));
  return drafts.filter(
    ({ problemId, source, updatedAt }) =>
      solutions.has(hashOf(source)) ||
      due.some((each) => each.problemId === problemId && updatedAt < each.dueAt),
  );
}

export async function listTryAgain(
  db: Queries,
  { person, locale }: { person: Person; locale: Locale },
  page: PageRequest,
): Promise<TryAgainList> {
  const due = await listDue(db, person);
  const { items, next } = sliceOf(due, page);
  const headings = await listHeadings(
    db,
    { id: { in: items.map(({ problemId }) => problemId) } },
    locale,
  );
  const oldDrafts = await listOldDrafts(db, person, items);
  const entries = items.flatMap(({ problemId, reason, dueAt }) => {
    const problem = headings.find(({ id }) => id === problemId);
    if (!problem) return [];
    const hasOldCode = oldDrafts.some((draft) => draft.problemId === problemId);
    return {
      slug: problem.slug,
      title: problem.title,
      reason,
      dueAt: dueAt.toISOString(),
      hasOldCode,
    };
  });
  return { items: entries, next, total: due.length };
}

/** Those that a fresh start replaces. Asking twice never gives the new attempt. */
export async function findOldDrafts(
  services: Services,
  person: Person,
  slug: string,
): Promise<Draft[]> {
  const { id } = await findProblem(services, slug, person);
  const due = (await listDue(services.db, person)).filter(({ problemId }) => problemId === id);
  if (due.length === 0) throw new Refusal(404, 'notToTryAgain');
  return listOldDrafts(services.db, person, due);
}
