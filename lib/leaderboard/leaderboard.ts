import { namedToSql, problemsSeenBy } from '../access/filters';
import type { Person } from '../accounts/person';
import { NAME_FIELDS, type Named, nameFor } from '../accounts/visibility';
import { searchPattern } from '../base/credentials';
import { toPage } from '../base/paging';
import type { Queries } from '../db/database';
import { Prisma, type Total } from '../db/generated/client';
import { readSiteSettings } from '../db/site-settings';
import { listHeadings, type ProblemHeading, type Reader } from '../problems/problems';
import type { Leaderboard, LeaderboardQuery, LeaderboardRow, PeriodKind } from '../schemas';
import type { Services } from '../services';
import { readAttempts } from '../standings/attempts';
import { currentPeriods, type Period } from '../standings/periods';
import { isEarlier } from '../standings/rules/first-solve';
import type { Board } from './board';

/** The order of `FIRST_SOLVE`, with ties by name. One index has it, so a page reads only its rows. */
export const RANK_ORDER = [
  { points: 'desc' },
  { reachedAt: 'asc' },
  { username: 'asc' },
] satisfies Prisma.TotalOrderByWithRelationInput[];

export const WITH_NAME = { user: { select: NAME_FIELDS } } as const;

type RankedTotal = Total & { rank: number; user: Named };

export interface Layout {
  timeZone: string;
  period: Period;
  /** The problems that a stranger sees, whoever asks. */
  columns: ProblemHeading[];
  /** Decides which rows have names. */
  reader: Person | null;
}

export async function readLayout(
  db: Queries,
  kind: PeriodKind,
  { person, locale }: Reader,
): Promise<Layout> {
  const { timeZone } = await readSiteSettings(db);
  const columns = await listHeadings(db, problemsSeenBy(null), locale);
  return { timeZone, period: currentPeriods(timeZone)[kind], columns, reader: person };
}

export async function toRows(
  db: Queries,
  { period, columns, reader }: Layout,
  totals: RankedTotal[],
): Promise<LeaderboardRow[]> {
  const attemptOf = await readAttempts(
    db,
    totals.map(({ userId }) => userId),
  );
  return totals.map(({ rank, userId, user, points, solved, reachedAt }) => {
    const cells = columns.map(({ id }): LeaderboardRow['cells'][number] => {
      const attempt = attemptOf(userId, id);
      if (!attempt) return null;
      const { solvedAt, tries, afterEditorial } = attempt;
      if (!solvedAt) return { state: 'tried', tries, afterEditorial };
      return { state: isEarlier(solvedAt, period) ? 'earlier' : 'solved', tries, afterEditorial };
    });
    return {
      ...{ rank, username: nameFor(reader, user), points, solved, cells },
      problems: columns.filter((_, at) => cells[at]?.state === 'solved').map(({ slug }) => slug),
      reachedAt: reachedAt.toISOString(),
    };
  });
}

async function findTotals(
  db: Queries,
  { period: { key: period }, reader }: Layout,
  { search, skip, take }: { search?: string; skip: number; take: number },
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
  const matches = Prisma.sql`
    "username" LIKE ${searchPattern(search)} ESCAPE '!'
    AND ${namedToSql(reader, Prisma.sql`"username"`)}`;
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

async function findOwnRow(
  db: Queries,
  layout: Layout,
  { id: userId }: Person,
): Promise<LeaderboardRow | null> {
  const period = layout.period.key;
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
  return (await toRows(db, layout, [{ ...total, rank: Number(ahead) + 1 }]))[0];
}

export async function readLeaderboard(
  { db }: Services,
  { period: kind, search, limit, cursor = 0 }: LeaderboardQuery,
  reader: Reader,
): Promise<Board<Leaderboard>> {
  const layout = await readLayout(db, kind, reader);
  const { timeZone, period, columns } = layout;
  const totals = await findTotals(db, layout, { search, skip: cursor, take: limit + 1 });
  const { items, next } = toPage(totals, limit, () => cursor + limit);
  const shared = {
    items: await toRows(db, layout, items),
    next,
    people: await db.total.count({ where: { period: period.key } }),
    problems: columns.map(({ slug, title, points }) => ({ slug, title, points })),
    since: kind === 'all' ? null : period.start.toISOString(),
    timeZone,
  };
  return {
    shared,
    rowOf: async (person) =>
      shared.items.find(({ username }) => username === person.name) ??
      findOwnRow(db, layout, person),
  };
}
