// Each ranked person's points in each running period, derived from standings.
import { SITE_WIDE, SITE_WIDE_IDS } from '../access/site-wide';
import type { Queries } from '../db/database';
import { Prisma } from '../db/generated/client';
import { readSiteSettings } from '../db/site-settings';
import { type Owned, standingsOf } from './compute';
import { currentPeriods, type Period } from './periods';
import { FIRST_SOLVE, type PointsTotal, solvesAmong } from './rules/first-solve';

type ScoredStanding = Owned & { solvedAt: Date | null; problem: { points: number } };

/** Of one person, from their stored standings on the problems that count. */
export function totalOf(standings: ScoredStanding[], start?: Date): PointsTotal | null {
  const points = new Map(standings.map(({ problemId, problem }) => [problemId, problem.points]));
  return standingsOf(solvesAmong(standings), FIRST_SOLVE, { start, points }).at(0)?.total ?? null;
}

async function readPeriods(transaction: Queries): Promise<Period[]> {
  return Object.values(currentPeriods((await readSiteSettings(transaction)).timeZone));
}

export async function recomputeTotals(
  transaction: Queries,
  { id: userId, username }: { id: string; username: string },
): Promise<void> {
  const standings = await transaction.standing.findMany({
    where: { userId, isRanked: true, problem: SITE_WIDE },
    include: { problem: { select: { points: true } } },
  });
  const data = (await readPeriods(transaction)).flatMap(({ key, start }) => {
    const total = totalOf(standings, start);
    return total ? { userId, period: key, username, ...total } : [];
  });
  await transaction.total.deleteMany({ where: { userId } });
  await transaction.total.createMany({ data });
}

/** `FROM` and `WHERE` for the solves `s` that count since `start`, with their problems `p`. */
export function scoredSolvesSql(start: Date, trackId?: number): Prisma.Sql {
  const inTrack =
    trackId === undefined
      ? Prisma.empty
      : Prisma.sql`JOIN "TrackProblem" t ON t."problemId" = p."id" AND t."trackId" = ${trackId}`;
  return Prisma.sql`
    FROM "Standing" s JOIN "Problem" p ON p."id" = s."problemId" ${inTrack}
    WHERE s."isRanked" = TRUE AND s."solvedAt" >= ${start} AND p."id" IN (${SITE_WIDE_IDS})`;
}

/**
 * Everyone's total. It is SQL because a full site's standings are too many to fetch, and a property
 * test holds it to the rule.
 */
export function totalsSql(start: Date, trackId?: number): Prisma.Sql {
  return Prisma.sql`
    SELECT "userId", u."username", "points", "solved", "reachedAt" FROM (
      SELECT s."userId", SUM(p."points") AS "points", COUNT(*) AS "solved",
        COALESCE(MAX(CASE WHEN p."points" > 0 THEN s."solvedAt" END), MIN(s."solvedAt")) AS "reachedAt"
      ${scoredSolvesSql(start, trackId)}
      GROUP BY s."userId"
    ) AS "sums" JOIN "User" u ON u."id" = "userId"`;
}

/** After a change of a problem's points or state, or of the time zone. */
export async function recomputeAllTotals(transaction: Queries): Promise<void> {
  await transaction.total.deleteMany();
  for (const { key, start } of await readPeriods(transaction)) {
    await transaction.$executeRaw`
      INSERT INTO "Total" ("period", "userId", "username", "points", "solved", "reachedAt")
      SELECT CAST(${key} AS TEXT), "totals".* FROM (${totalsSql(start)}) AS "totals"`;
  }
}
