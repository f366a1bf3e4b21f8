import type { LeaderboardRow } from '../api/schemas';
import { type Page, type PageRequest, toPage } from '../paging';
import type { Services } from '../services';

interface RankedRow {
  rank: bigint | number;
  userId: string;
  username: string;
  points: bigint | number;
}

/**
 * Learners by points, then by who reached them first: the earlier latest solve, timed by when it
 * was submitted. Only published problems count, and nobody who is suspended.
 */
export async function readLeaderboard(
  { db }: Services,
  { limit, cursor = 0 }: PageRequest,
): Promise<Page<LeaderboardRow>> {
  const ranked = await db.$queryRaw<RankedRow[]>`
    SELECT
      ROW_NUMBER() OVER (ORDER BY SUM(p."points") DESC, MAX(s."solvedAt"), u."username") AS "rank",
      u."id" AS "userId", u."name" AS "username", SUM(p."points") AS "points"
    FROM "Standing" s
    JOIN "Problem" p ON p."id" = s."problemId" AND p."state" = 'published'
    JOIN "User" u ON u."id" = s."userId" AND u."role" = 'learner' AND u."suspendedAt" IS NULL
    WHERE s."solvedAt" IS NOT NULL
    GROUP BY u."id"
    ORDER BY "rank"
    LIMIT ${limit + 1} OFFSET ${cursor}`;

  const solves = await db.standing.findMany({
    where: {
      userId: { in: ranked.map(({ userId }) => userId) },
      solvedAt: { not: null },
      problem: { state: 'published' },
    },
    include: { problem: { select: { slug: true } } },
    orderBy: { solvedAt: 'asc' },
  });
  const rows = ranked.map(({ rank, userId, username, points }): LeaderboardRow => {
    const own = solves.filter((solve) => solve.userId === userId);
    return {
      rank: Number(rank),
      username,
      points: Number(points),
      solved: own.length,
      problems: own.map(({ problem }) => problem.slug),
      reachedAt: own.at(-1)?.solvedAt?.toISOString() ?? null,
    };
  });
  return toPage(rows, limit, ({ rank }) => rank);
}
