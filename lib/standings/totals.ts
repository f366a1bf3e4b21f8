// Each ranked person's points in each running period, derived from standings.
import { currentPeriods, type Period } from '../base/periods';
import type { Queries } from '../db/database';
import { readSiteSettings } from '../db/site-settings';

/** The problems whose points count. */
export const SCORED = { state: 'published' } as const;

async function readPeriods(transaction: Queries): Promise<Period[]> {
  return Object.values(currentPeriods((await readSiteSettings(transaction)).timeZone));
}

export async function recomputeTotals(
  transaction: Queries,
  { id: userId, username }: { id: string; username: string },
): Promise<void> {
  const standings = await transaction.standing.findMany({
    where: { userId, isRanked: true, problem: SCORED },
    select: { solvedAt: true, problem: { select: { points: true } } },
    orderBy: { solvedAt: 'asc' },
  });
  const data = (await readPeriods(transaction)).flatMap(({ key, start }) => {
    const solves = standings.flatMap(({ solvedAt, problem }) =>
      solvedAt && solvedAt >= start ? { solvedAt, points: problem.points } : [],
    );
    if (solves.length === 0) return [];
    const points = solves.reduce((sum, solve) => sum + solve.points, 0);
    // A problem that is worth nothing must not cost a place.
    const { solvedAt: reachedAt } = solves.findLast((solve) => solve.points > 0) ?? solves[0];
    return { userId, period: key, username, points, solved: solves.length, reachedAt };
  });
  await transaction.total.deleteMany({ where: { userId } });
  await transaction.total.createMany({ data });
}

/**
 * The same for everyone, after a change of a problem's points or state, or of the time zone. It is
 * SQL because a full site's standings are too many to fetch within a transaction.
 */
export async function recomputeAllTotals(transaction: Queries): Promise<void> {
  await transaction.total.deleteMany();
  for (const { key, start } of await readPeriods(transaction)) {
    await transaction.$executeRaw`
      INSERT INTO "Total" ("userId", "period", "username", "points", "solved", "reachedAt")
      SELECT s."userId", CAST(${key} AS TEXT), MIN(u."username"), SUM(p."points"), COUNT(*),
        COALESCE(MAX(CASE WHEN p."points" > 0 THEN s."solvedAt" END), MIN(s."solvedAt"))
      FROM "Standing" s
      JOIN "Problem" p ON p."id" = s."problemId"
      JOIN "User" u ON u."id" = s."userId"
      WHERE s."isRanked" AND s."solvedAt" >= ${start} AND p."state" = 'published'
      GROUP BY s."userId"`;
  }
}
