// No change of sets takes away a problem that learners could see, or shows one that they could not.
import { problemsSeenBy } from '../access/filters';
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
  const { count } = await transaction.problem.updateMany({
    where: { state: 'published', isReleased: false, sets: { none: {} }, releases: { none: {} } },
    data: { state: 'draft' },
  });
  if (count > 0) await recomputeAllTotals(transaction);
}

/** Every change of which sets hold which problems, or of when they open, goes through this. */
export async function changingSets<Result>(
  transaction: Queries,
  changedIds: number[],
  change: () => Promise<Result>,
): Promise<Result> {
  await releaseVisibleProblems(transaction);
  for (const setId of changedIds) await releaseToClass(transaction, setId);
  const result = await change();
  await withdrawUnseenProblems(transaction);
  return result;
}
