import type { Person } from '../accounts/accounts';
import { searchPattern } from '../accounts/credentials';
import { readSiteSettings } from '../admin/site-settings';
import type { Leaderboard, LeaderboardQuery, LeaderboardRow } from '../api/schemas';
import type { Queries } from '../db/database';
import type { Prisma, Total } from '../db/generated/client';
import type { Locale } from '../i18n/locale';
import { toPage } from '../paging';
import { listHeadings, type ProblemHeading, visibleTo } from '../problems/problems';
import type { Services } from '../services';
import { readAttempts } from './attempts';
import type { Board } from './board';
import { currentPeriods, type Period, type PeriodKind } from './periods';

/** By points, then by who reached them first. One index has this order. */
export const RANK_ORDER = [
  { points: 'desc' },
  { reachedAt: 'asc' },
  { username: 'asc' },
] satisfies Prisma.TotalOrderByWithRelationInput[];

export const WITH_NAME = { user: { select: { name: true } } } as const;

type RankedTotal = Total & { rank: number; user: { name: string } };

export interface Layout {
  timeZone: string;
  period: Period;
  /** The problems that a stranger sees, whoever asks. */
  columns: ProblemHeading[];
}

export async function readLayout(db: Queries, kind: PeriodKind, locale: Locale): Promise<Layout> {
  const { timeZone } = await readSiteSettings(db);
  const columns = await listHeadings(db, visibleTo(null), locale);
  return { timeZone, period: currentPeriods(timeZone)[kind], columns };
}

export async function toRows(
  db: Queries,
  { period, columns }: Layout,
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
      const { solvedAt, ...cell } = attempt;
      if (!solvedAt) return { state: 'tried', ...cell };
      return { state: solvedAt < period.start ? 'earlier' : 'solved', ...cell };
    });
    return {
      ...{ rank, username: user.name, points, solved, cells },
      problems: columns.filter((_, at) => cells[at]?.state === 'solved').map(({ slug }) => slug),
      reachedAt: reachedAt.toISOString(),
    };
  });
}

async function findTotals(
  db: Queries,
  period: string,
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
  const pattern = searchPattern(search);
  // Numbering rows is slow, so it stops at the points of the last match that the page needs.
  const found = await db.$queryRaw<{ username: string; place: bigint }[]>`
    SELECT "username", "place" FROM (
      SELECT "username",
        ROW_NUMBER() OVER (ORDER BY "points" DESC, "reachedAt", "username") AS "place"
      FROM "Total" WHERE "period" = ${period} AND "points" >= (
        SELECT MIN("points") FROM (
          SELECT "points" FROM "Total"
          WHERE "period" = ${period} AND "username" LIKE ${pattern} ESCAPE '!'
          ORDER BY "points" DESC LIMIT ${skip + take}
        ) AS "matches"
      )
    ) AS "ranked"
    WHERE "username" LIKE ${pattern} ESCAPE '!'
    ORDER BY "place" LIMIT ${take} OFFSET ${skip}`;
  const ranks = new Map(found.map(({ username, place }) => [username, Number(place)]));
  // Totals have no index by name, and people do.
  const users = await db.user.findMany({
    where: { username: { in: [...ranks.keys()] } },
    select: { name: true, totals: { where: { period } } },
  });
  return users
    .flatMap(({ name, totals }) =>
      totals.map((total) => ({ ...total, user: { name }, rank: ranks.get(total.username) ?? 0 })),
    )
    .sort((one, other) => one.rank - other.rank);
}

async function findOwnRow(
  db: Queries,
  layout: Layout,
  { id: userId, name }: Person,
): Promise<LeaderboardRow | null> {
  const period = layout.period.key;
  const total = await db.total.findUnique({ where: { userId_period: { userId, period } } });
  if (!total) return null;
  const { points, reachedAt, username } = total;
  // Each count reads one stretch of the index. With OR, the whole period would be read.
  const [{ ahead }] = await db.$queryRaw<[{ ahead: bigint }]>`
    SELECT
      (SELECT COUNT(*) FROM "Total" WHERE "period" = ${period} AND "points" > ${points}) +
      (SELECT COUNT(*) FROM "Total" WHERE "period" = ${period} AND "points" = ${points}
        AND ("reachedAt", "username") < (${reachedAt}, ${username})) AS "ahead"`;
  return (await toRows(db, layout, [{ ...total, user: { name }, rank: Number(ahead) + 1 }]))[0];
}

export async function readLeaderboard(
  { db }: Services,
  { period: kind, search, limit, cursor = 0 }: LeaderboardQuery,
  locale: Locale,
): Promise<Board<Leaderboard>> {
  const layout = await readLayout(db, kind, locale);
  const { timeZone, period, columns } = layout;
  const totals = await findTotals(db, period.key, { search, skip: cursor, take: limit + 1 });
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
