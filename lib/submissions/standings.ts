import type { Queries } from '../db/database';

/**
 * Derives a person's standing on a problem from their current verdicts. Nothing is ever counted up
 * or down, so it cannot drift. Returns whether the leaderboard may have changed.
 */
export async function recomputeStanding(
  transaction: Queries,
  userId: string,
  problemId: number,
): Promise<boolean> {
  const judged = await transaction.submission.count({
    where: { userId, problemId, current: { verdict: { not: 'IE' } } },
  });
  const accepted = await transaction.submission.aggregate({
    where: { userId, problemId, current: { verdict: 'AC' } },
    _count: true,
    _min: { createdAt: true },
  });
  const standing = { judged, accepted: accepted._count, solvedAt: accepted._min.createdAt };

  const where = { userId_problemId: { userId, problemId } };
  const before = await transaction.standing.findUnique({ where });
  await transaction.standing.upsert({
    where,
    create: { userId, problemId, ...standing },
    update: standing,
  });
  return before?.solvedAt?.getTime() !== standing.solvedAt?.getTime();
}
