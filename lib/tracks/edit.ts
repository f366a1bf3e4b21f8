import { MAX_TRACKS } from '../base/limits';
import { Refusal } from '../base/refusal';
import type { Database, Queries } from '../db/database';
import type { NewTrack, TrackEdit } from '../schemas';
import { TRACK_ORDER } from './tracks';

async function findTrackId(db: Queries, slug: string): Promise<number> {
  const track = await db.track.findUnique({ where: { slug } });
  if (!track) throw new Refusal(404, 'noSuchTrack');
  return track.id;
}

async function findProblemIds(db: Queries, slugs: string[]): Promise<number[]> {
  const found = await db.problem.findMany({
    where: { slug: { in: slugs } },
    select: { id: true, slug: true },
  });
  const ids = new Map(found.map(({ id, slug }) => [slug, id]));
  return [...new Set(slugs)].map((slug) => {
    const id = ids.get(slug);
    if (id === undefined) throw new Refusal(422, 'noSuchProblem', { params: { slug } });
    return id;
  });
}

/** Replaces those that the track has. */
export async function placeProblems(
  transaction: Queries,
  trackId: number,
  problemIds: number[],
): Promise<void> {
  await transaction.trackProblem.deleteMany({ where: { trackId } });
  await transaction.trackProblem.createMany({
    data: problemIds.map((problemId, position) => ({ trackId, problemId, position })),
  });
}

/** An empty one, after the others. Returns its id. */
export async function insertTrack(
  transaction: Queries,
  slug: string,
  texts: NewTrack['texts'],
): Promise<number> {
  const { _max: last } = await transaction.track.aggregate({ _max: { position: true } });
  const data = { slug, position: (last.position ?? 0) + 1, texts: { create: texts } };
  return (await transaction.track.create({ data })).id;
}

export function createTrack(db: Database, { slug, texts, problems }: NewTrack): Promise<void> {
  return db.$transaction(async (transaction) => {
    if ((await transaction.track.count({ where: { slug } })) > 0)
      throw new Refusal(409, 'trackSlugTaken', { params: { slug } });
    if ((await transaction.track.count()) >= MAX_TRACKS)
      throw new Refusal(422, 'tooManyTracks', { params: { limit: MAX_TRACKS } });
    const problemIds = await findProblemIds(transaction, problems);
    await placeProblems(transaction, await insertTrack(transaction, slug, texts), problemIds);
  });
}

export function editTrack(
  db: Database,
  slug: string,
  { texts, problems, revision }: TrackEdit,
): Promise<void> {
  return db.$transaction(async (transaction) => {
    const id = await findTrackId(transaction, slug);
    if ((await transaction.track.count({ where: { id, revision } })) === 0)
      throw new Refusal(409, 'trackChanged');
    await transaction.track.update({
      where: { id },
      data: { revision: { increment: 1 }, texts: { deleteMany: {}, create: texts } },
    });
    await placeProblems(transaction, id, await findProblemIds(transaction, problems));
  });
}

/** `position` counts from 1. One past the end makes it the last. */
export function moveTrack(db: Database, slug: string, position: number): Promise<void> {
  return db.$transaction(async (transaction) => {
    const moved = await findTrackId(transaction, slug);
    const others = await transaction.track.findMany({
      where: { id: { not: moved } },
      orderBy: TRACK_ORDER,
    });
    const ids = others.map(({ id }) => id).toSpliced(position - 1, 0, moved);
    for (const [index, id] of ids.entries())
      await transaction.track.update({ where: { id }, data: { position: index + 1 } });
  });
}

export async function deleteTrack(db: Database, slug: string): Promise<void> {
  const { count } = await db.track.deleteMany({ where: { slug } });
  if (count === 0) throw new Refusal(404, 'noSuchTrack');
}
