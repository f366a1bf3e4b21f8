// A track's order is summed from standings at each reading, so an edit of the track has nothing to mend.
import { problemsSeenBy } from '../access/filters';
import { NAME_FIELDS } from '../accounts/visibility';
import { Refusal } from '../base/refusal';
import type { Queries } from '../db/database';
import type { Locale } from '../i18n/locale';
import { inLocale } from '../problems/problems';
import type { Period } from '../standings/periods';
import { totalsSql } from '../standings/totals';
import { matchesSql, type RankedTotal, type Ranking, type Stretch } from './ranking';

export interface BoardTrack {
  id: number;
  slug: string;
  title: string;
}

interface Summed {
  userId: string;
  points: bigint;
  solved: bigint;
  /** SQLite forgets the type of a time that has been through a function. */
  reachedAt: Date | string;
}

type Place = Summed & { rank: number };

/** Only a track that strangers see has a board, so that readers can share it. */
export async function findBoardTrack(
  db: Queries,
  slug: string,
  locale: Locale,
): Promise<BoardTrack> {
  const track = await db.track.findFirst({
    where: { slug, problems: { some: { problem: problemsSeenBy(null) } } },
    include: { texts: true },
  });
  if (!track) throw new Refusal(404, 'noSuchTrack');
  return { id: track.id, slug, title: inLocale(track.texts, locale).title };
}

async function withNames(db: Queries, places: Place[]): Promise<RankedTotal[]> {
  const users = await db.user.findMany({
    where: { id: { in: places.map(({ userId }) => userId) } },
    select: { id: true, ...NAME_FIELDS },
  });
  const byId = new Map(users.map((user) => [user.id, user]));
  return places.flatMap(({ userId, rank, points, solved, reachedAt }) => {
    const user = byId.get(userId);
    const total = {
      points: Number(points),
      solved: Number(solved),
      reachedAt: new Date(reachedAt),
    };
    return user ? { userId, user, rank, ...total } : [];
  });
}

async function matching(
  db: Queries,
  places: Place[],
  { search, reader }: Stretch,
): Promise<Place[]> {
  if (!search) return places;
  const found = await db.$queryRaw<{ id: string }[]>`
    SELECT "id" FROM "User" WHERE ${matchesSql(search, reader)}`;
  const ids = new Set(found.map(({ id }) => id));
  return places.filter(({ userId }) => ids.has(userId));
}

export async function readTrackRanking(
  db: Queries,
  { start }: Period,
  trackId: number,
): Promise<Ranking> {
  const summed = await db.$queryRaw<Summed[]>`
    ${totalsSql(start, trackId)} ORDER BY "points" DESC, "reachedAt", "username"`;
  const places = summed.map((total, index) => ({ ...total, rank: index + 1 }));
  return {
    people: places.length,
    async list(stretch) {
      const { skip, take } = stretch;
      return withNames(db, (await matching(db, places, stretch)).slice(skip, skip + take));
    },
    async totalOf(userId) {
      const place = places.find((each) => each.userId === userId);
      return (place && (await withNames(db, [place])).at(0)) ?? null;
    },
  };
}
