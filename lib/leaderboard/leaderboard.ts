import { problemsSeenBy } from '../access/filters';
import { SITE_WIDE } from '../access/site-wide';
import type { Person } from '../accounts/person';
import { nameFor } from '../accounts/visibility';
import { toPage } from '../base/paging';
import type { Queries } from '../db/database';
import { Prisma } from '../db/generated/client';
import type { Difficulty } from '../db/generated/enums';
import { readSiteSettings } from '../db/site-settings';
import { listHeadings, type ProblemHeading, type Reader } from '../problems/problems';
import {
  type Leaderboard,
  type LeaderboardChoice,
  type LeaderboardQuery,
  type LeaderboardRow,
  MOST_COLUMNS,
  type SolvesByDifficulty,
} from '../schemas';
import type { Services } from '../services';
import { readAttempts } from '../standings/attempts';
import { currentPeriods, type Period } from '../standings/periods';
import { isEarlier } from '../standings/rules/first-solve';
import { scoredSolvesSql } from '../standings/totals';
import type { Board } from './board';
import { type RankedTotal, type Ranking, readSiteRanking } from './ranking';
import { type BoardTrack, findBoardTrack, readTrackRanking } from './track-ranking';

const NO_SOLVES: SolvesByDifficulty = { easy: 0, medium: 0, hard: 0 };

export interface Layout {
  timeZone: string;
  period: Period;
  track: BoardTrack | null;
  /** Of the problems that count and that a stranger sees, whoever asks. */
  problemCount: number;
  /** All of those, or none if they are too many. */
  columns: ProblemHeading[];
  /** Decides which rows have names. */
  reader: Person | null;
}

async function inTrackOrder(
  db: Queries,
  trackId: number,
  columns: ProblemHeading[],
): Promise<ProblemHeading[]> {
  const places = await db.trackProblem.findMany({
    where: { trackId },
    orderBy: { position: 'asc' },
  });
  return places.flatMap(({ problemId }) => columns.find(({ id }) => id === problemId) ?? []);
}

export async function readLayout(
  db: Queries,
  { period, track: slug, columns: most = MOST_COLUMNS }: LeaderboardChoice,
  { person, locale }: Reader,
): Promise<Layout> {
  const { timeZone } = await readSiteSettings(db);
  const track = slug ? await findBoardTrack(db, slug, locale) : null;
  const where: Prisma.ProblemWhereInput = { AND: [problemsSeenBy(null), SITE_WIDE] };
  if (track) where.tracks = { some: { trackId: track.id } };
  const problemCount = await db.problem.count({ where });
  const columns = problemCount <= most ? await listHeadings(db, where, locale) : [];
  return {
    ...{ timeZone, track, problemCount, reader: person },
    period: currentPeriods(timeZone)[period],
    columns: track ? await inTrackOrder(db, track.id, columns) : columns,
  };
}

export function readRanking(db: Queries, { period, track }: Layout): Promise<Ranking> {
  return track ? readTrackRanking(db, period, track.id) : readSiteRanking(db, period);
}

async function countByDifficulty(
  db: Queries,
  { period, track }: Layout,
  userIds: string[],
): Promise<Map<string, SolvesByDifficulty>> {
  const groups = await db.$queryRaw<{ userId: string; difficulty: Difficulty; solved: bigint }[]>`
    SELECT s."userId", CAST(p."difficulty" AS TEXT) AS "difficulty", COUNT(*) AS "solved"
    ${scoredSolvesSql(period.start, track?.id)} AND s."userId" IN (${Prisma.join(userIds)})
    GROUP BY s."userId", p."difficulty"`;
  const counts = new Map<string, SolvesByDifficulty>();
  for (const { userId, difficulty, solved } of groups)
    counts.set(userId, { ...(counts.get(userId) ?? NO_SOLVES), [difficulty]: Number(solved) });
  return counts;
}

export async function toRows(
  db: Queries,
  layout: Layout,
  totals: RankedTotal[],
): Promise<LeaderboardRow[]> {
  if (totals.length === 0) return [];
  const { period, columns, reader } = layout;
  const userIds = totals.map(({ userId }) => userId);
  const attemptOf = await readAttempts(
    db,
    userIds,
    columns.map(({ id }) => id),
  );
  const counts = await countByDifficulty(db, layout, userIds);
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
      byDifficulty: counts.get(userId) ?? NO_SOLVES,
      problems: columns.filter((_, at) => cells[at]?.state === 'solved').map(({ slug }) => slug),
      reachedAt: reachedAt.toISOString(),
    };
  });
}

export async function readLeaderboard(
  { db }: Services,
  { search, limit, cursor = 0, ...choice }: LeaderboardQuery,
  reader: Reader,
): Promise<Board<Leaderboard>> {
  const layout = await readLayout(db, choice, reader);
  const { timeZone, period, track, columns, problemCount } = layout;
  const ranking = await readRanking(db, layout);
  const totals = await ranking.list({
    search,
    reader: layout.reader,
    skip: cursor,
    take: limit + 1,
  });
  const { items, next } = toPage(totals, limit, () => cursor + limit);
  const shared = {
    items: await toRows(db, layout, items),
    next,
    people: ranking.people,
    problems: columns.map(({ slug, title, points }) => ({ slug, title, points })),
    problemCount,
    track: track && { slug: track.slug, title: track.title },
    since: choice.period === 'all' ? null : period.start.toISOString(),
    timeZone,
  };
  return {
    shared,
    async rowOf(person) {
      const shown = shared.items.find(({ username }) => username === person.name);
      if (shown) return shown;
      const own = await ranking.totalOf(person.id);
      return own && (await toRows(db, layout, [own]))[0];
    },
  };
}
