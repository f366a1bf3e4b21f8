// What a site has of the course, and what it lacks.
import { distinctReadings, pacedChanges } from '../base/watch';
import type { Queries } from '../db/database';
import type { CoursePlan, CourseProgress, CourseStatus } from '../schemas';
import type { Services } from '../services';
import { slugsIn } from './plan';

/** `taken` is a slug that one of the site's own has. */
type Presence = 'present' | 'deleted' | 'taken' | 'absent';

/** `made` says of each slug that the site was once given whether it still has that. */
function presenceIn(made: Map<string, boolean>, used: { slug: string }[]) {
  return (slug: string): Presence => {
    if (made.has(slug)) return made.get(slug) ? 'present' : 'deleted';
    return used.some((each) => each.slug === slug) ? 'taken' : 'absent';
  };
}

export async function readProblemPresence(
  db: Queries,
  plan: CoursePlan,
): Promise<(slug: string) => Presence> {
  // In this order, a problem that is loaded between the two reads does not seem to be taken.
  const used = await db.problem.findMany({
    where: { slug: { in: slugsIn(plan) } },
    select: { slug: true },
  });
  const rows = await db.builtInProblem.findMany();
  return presenceIn(new Map(rows.map((row) => [row.folder, row.problemId !== null])), used);
}

export async function readTrackPresence(db: Queries): Promise<(slug: string) => Presence> {
  const used = await db.track.findMany({ select: { slug: true } });
  const rows = await db.builtInTrack.findMany();
  return presenceIn(new Map(rows.map((row) => [row.slug, row.trackId !== null])), used);
}

/** The slugs that wait to be loaded, in the order of the plan. */
export async function readWaiting(db: Queries, plan: CoursePlan): Promise<string[]> {
  const rows = await db.pendingFolder.findMany({ where: { failure: null } });
  return slugsIn(plan).filter((slug) => rows.some(({ folder }) => folder === slug));
}

type Site = Pick<Services, 'db' | 'course'>;

export async function readCourseProgress({ db, course }: Site): Promise<CourseProgress> {
  const waiting = await readWaiting(db, course);
  const folder = { in: slugsIn(course), notIn: waiting };
  return {
    loaded: await db.builtInProblem.count({ where: { folder, problemId: { not: null } } }),
    waiting: waiting.length,
  };
}

export function watchCourseProgress(
  services: Services,
  signal: AbortSignal,
): AsyncGenerator<CourseProgress> {
  const changes = pacedChanges(services.events, ['course'], signal);
  return distinctReadings(changes, () => readCourseProgress(services));
}

function skippedAmong(
  kind: 'problem' | 'track',
  slugs: string[],
  presenceOf: (slug: string) => Presence,
): CourseStatus['skipped'] {
  return slugs.flatMap((slug) => {
    const reason = presenceOf(slug);
    return reason === 'taken' || reason === 'deleted' ? { kind, slug, reason } : [];
  });
}

export async function readCourseStatus({ db, course }: Site): Promise<CourseStatus> {
  const rows = await db.pendingFolder.findMany();
  const pending = new Map(rows.map(({ folder, failure }) => [folder, failure]));
  const ofProblem = await readProblemPresence(db, course);
  const ofTrack = await readTrackPresence(db);
  const tracks = course.tracks.map(({ slug }) => slug);
  return {
    ...(await readCourseProgress({ db, course })),
    offered: {
      problems: course.rest.filter((slug) => ofProblem(slug) === 'absent' && !pending.has(slug))
        .length,
      tracks: tracks.filter((slug) => ofTrack(slug) === 'absent').length,
    },
    skipped: [
      ...skippedAmong('problem', slugsIn(course), ofProblem),
      ...skippedAmong('track', tracks, ofTrack),
    ],
    failed: slugsIn(course).flatMap((slug) => {
      const cause = pending.get(slug);
      return typeof cause === 'string' ? { slug, cause } : [];
    }),
  };
}
