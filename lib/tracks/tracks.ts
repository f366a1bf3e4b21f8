// Tracks as a reader sees them: without the problems that are hidden from them, and with their progress.
import { problemsSeenBy } from '../access/filters';
import { can, SITE } from '../access/policy';
import { Refusal } from '../base/refusal';
import type { Queries } from '../db/database';
import type { Prisma } from '../db/generated/client';
import { readOwnStatuses } from '../problems/own-status';
import { inLocale, type Reader } from '../problems/problems';
import type { TrackDetail, TrackSummary } from '../schemas';

export const TRACK_ORDER = [
  { position: 'asc' },
  { id: 'asc' },
] satisfies Prisma.TrackOrderByWithRelationInput[];

const TEXTS = { omit: { trackId: true }, orderBy: { locale: 'asc' } } as const;

/** Even the title of a track may give away problems that are still hidden. */
function isShown(problems: unknown[], { person }: Reader): boolean {
  return problems.length > 0 || can(person, 'administer', SITE);
}

export async function listTracks(db: Queries, reader: Reader): Promise<TrackSummary[]> {
  const { person, locale } = reader;
  const problems = {
    where: { problem: problemsSeenBy(person) },
    orderBy: { position: 'asc' },
    select: { problem: { select: { id: true, slug: true } } },
  } as const;
  const tracks = await db.track.findMany({
    orderBy: TRACK_ORDER,
    include: { texts: TEXTS, problems },
  });
  const statuses = await readOwnStatuses(db, person);
  return tracks
    .filter((track) => isShown(track.problems, reader))
    .map(({ slug, texts, problems: places }) => {
      const { title, description } = inLocale(texts, locale);
      return {
        slug,
        title,
        description,
        problems: places.map(({ problem }) => problem.slug),
        solved: places.filter(({ problem }) => statuses.get(problem.id) === 'solved').length,
      };
    });
}

async function readProblems(
  db: Queries,
  trackId: number,
  { person, locale }: Reader,
): Promise<TrackDetail['problems']> {
  const select = {
    id: true,
    slug: true,
    state: true,
    difficulty: true,
    points: true,
    texts: { select: { locale: true, title: true } },
  };
  const places = await db.trackProblem.findMany({
    where: { trackId, problem: problemsSeenBy(person) },
    orderBy: { position: 'asc' },
    select: { problem: { select } },
  });
  const statuses = await readOwnStatuses(db, person);
  return places.map(({ problem: { id, texts, ...problem } }) => ({
    ...problem,
    title: inLocale(texts, locale).title,
    status: statuses.get(id) ?? 'untried',
  }));
}

export async function readTrack(db: Queries, slug: string, reader: Reader): Promise<TrackDetail> {
  const track = await db.track.findUnique({ where: { slug }, include: { texts: TEXTS } });
  const problems = track ? await readProblems(db, track.id, reader) : [];
  if (!track || !isShown(problems, reader)) throw new Refusal(404, 'noSuchTrack');
  const { revision, texts } = track;
  const { title, description } = inLocale(texts, reader.locale);
  const solved = problems.filter(({ status }) => status === 'solved').length;
  return { slug, title, description, revision, texts, problems, solved };
}
