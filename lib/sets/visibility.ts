// No change of sets takes away a problem that learners could see, or shows one that they could not.
import { isDeepStrictEqual } from 'node:util';
import { problemsSeenBy } from '../access/filters';
import { SITE_WIDE } from '../access/site-wide';
import type { Queries } from '../db/database';
import { recomputeAllTotals } from '../standings/totals';

async function releaseVisibleProblems(transaction: Queries): Promise<void> {
  await transaction.problem.updateMany({
    where: { isReleased: false, ...problemsSeenBy(null) },
    data: { isReleased: true },
  });
}

/** Only for a set that all of its class could see into. */
async function releaseToClass(transaction: Queries, setId: number): Promise<void> {
  const hasStarted = [{ durationMinutes: null }, { releasedAt: { not: null } }];
  const holdings = await transaction.setProblem.findMany({
    where: {
      set: { id: setId, opensAt: { lte: new Date() }, OR: hasStarted },
      problem: { state: 'published', isReleased: false },
    },
    select: { problemId: true, set: { select: { classId: true } } },
  });
  for (const { problemId, set } of holdings) {
    if (set.classId === null) continue;
    const release = { classId: set.classId, problemId };
    const where = { classId_problemId: release };
    await transaction.classRelease.upsert({ where, create: release, update: {} });
  }
}

/** A problem that only its sets were hiding must not appear when it leaves them. */
async function withdrawUnseenProblems(transaction: Queries): Promise<void> {
  const isLoose = { sets: { none: {} }, releases: { none: {} } };
  await transaction.problem.updateMany({
    where: { state: 'published', isReleased: false, needsRelease: false, ...isLoose },
    data: { state: 'draft' },
  });
}

/** Those that count on the site's leaderboard only because of a set. */
function readScoredBySets(transaction: Queries): Promise<{ id: number }[]> {
  const where = { isReleased: false, ...SITE_WIDE };
  return transaction.problem.findMany({ where, select: { id: true }, orderBy: { id: 'asc' } });
}

/** Every change of which sets hold which problems, or of when they open, goes through this. */
export async function changingSets<Result>(
  transaction: Queries,
  changedIds: number[],
  change: () => Promise<Result>,
): Promise<Result> {
  await releaseVisibleProblems(transaction);
  for (const setId of changedIds) await releaseToClass(transaction, setId);
  const before = await readScoredBySets(transaction);
  const result = await change();
  await withdrawUnseenProblems(transaction);
  if (!isDeepStrictEqual(await readScoredBySets(transaction), before))
    await recomputeAllTotals(transaction);
  return result;
}
