// Who is where on the leaderboard. The site's own order is read from stored totals.
import { namedToSql } from '../access/filters';
import type { Person } from '../accounts/person';
import { NAME_FIELDS, type Named } from '../accounts/visibility';
import { searchPattern } from '../base/credentials';
import type { Queries } from '../db/database';
import { Prisma } from '../db/generated/client';
import type { Period } from '../standings/periods';
import type { PointsTotal } from '../standings/rules/first-solve';

export type RankedTotal = PointsTotal & { userId: string; rank: number; user: Named };

export interface Stretch {
  /** A part of a name. It finds only those whom the reader sees by name. */
  search?: string;
  reader: Person | null;
  skip: number;
  take: number;
}

export interface Ranking {
  people: number;
  list(stretch: Stretch): Promise<RankedTotal[]>;
  totalOf(userId: string): Promise<RankedTotal | null>;
}

/** The order of `FIRST_SOLVE`, with ties by name. One index has it, so a page reads only its rows. */
const RANK_ORDER = [
  { points: 'desc' },
  { reachedAt: 'asc' },
  { username: 'asc' },
] satisfies Prisma.TotalOrderByWithRelationInput[];

export const WITH_NAME = { user: { select: NAME_FIELDS } } as const;

/** A condition on rows that have a folded `username`. */
export function matchesSql(search: string, reader: Person | null): Prisma.Sql {
  return Prisma.sql`
    "username" LIKE ${searchPattern(search)} ESCAPE '!'
    AND ${namedToSql(reader, Prisma.sql`"username"`)}`;
}

async function findTotals(
  db: Queries,
  period: string,
  { search, reader, skip, take }: Stretch,
): Promise<RankedTotal[]> {
  if (!search) {
    const totals = await db.total.findMany({
      where: { period },
      include: WITH_NAME,
      orderBy: RANK_ORDER,
      skip,
      take,
    });
    return totals.map((total, index) => ({ ...total, rank: skip + index + 1 }));
  }
  const matches = matchesSql(search, reader);
  // Numbering rows is slow, so it stops at the points of the last match that the page needs.
  const found = await db.$queryRaw<{ username: string; place: bigint }[]>`
    SELECT "username", "place" FROM (
      SELECT "username",
        ROW_NUMBER() OVER (ORDER BY "points" DESC, "reachedAt", "username") AS "place"
      FROM "Total" WHERE "period" = ${period} AND "points" >= (
        SELECT MIN("points") FROM (
          SELECT "points" FROM "Total"
          WHERE "period" = ${period} AND ${matches}
          ORDER BY "points" DESC LIMIT ${skip + take}
        ) AS "matches"
      )
    ) AS "ranked"
    WHERE ${matches}
    ORDER BY "place" LIMIT ${take} OFFSET ${skip}`;
  const ranks = new Map(found.map(({ username, place }) => [username, Number(place)]));
  // Totals have no index by name, and people do.
  const users = await db.user.findMany({
    where: { username: { in: [...ranks.keys()] } },
    select: { ...NAME_FIELDS, totals: { where: { period } } },
  });
  return users
    .flatMap(({ totals, ...user }) =>
      totals.map((total) => ({ ...total, user, rank: ranks.get(total.username) ?? 0 })),
    )
    .sort((one, other) => one.rank - other.rank);
}

async function findTotal(db: Queries, period: string, userId: string): Promise<RankedTotal | null> {
  const total = await db.total.findUnique({
    where: { userId_period: { userId, period } },
    include: WITH_NAME,
  });
  if (!total) return null;
  const { points, reachedAt, username } = total;
  // Each count reads one stretch of the index. With OR, the whole period would be read.
  const [{ ahead }] = await db.$queryRaw<[{ ahead: bigint }]>`
    SELECT
      (SELECT COUNT(*) FROM "Total" WHERE "period" = ${period} AND "points" > ${points}) +
      (SELECT COUNT(*) FROM "Total" WHERE "period" = ${period} AND "points" = ${points}
        AND ("reachedAt", "username") < (${reachedAt}, ${username})) AS "ahead"`;
  return { ...total, rank: Number(ahead) + 1 };
}

export async function readSiteRanking(db: Queries, { key: period }: Period): Promise<Ranking> {
  return {
    people: await db.total.count({ where: { period } }),
    list: (stretch) => findTotals(db, period, stretch),
    totalOf: (userId) => findTotal(db, period, userId),
  };
}
