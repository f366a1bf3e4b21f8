// Which of the waiting jobs goes next.
import type { Queries } from '../db/database';
import { canRun, type JobRow } from './job-rows';
import { LAST_LIVE_PRIORITY, RATIONED_KINDS } from './priorities';
import type { Waiting } from './shares';

/** What a worker can take. */
export interface Room {
  languages: string[];
  takesRationed: boolean;
}

function waitingFor({ takesRationed }: Room): { leasedBy: null; kind?: { notIn: string[] } } {
  return { leasedBy: null, kind: takesRationed ? undefined : { notIn: RATIONED_KINDS } };
}

/** Of the account that is placed first: its search, or the most urgent of its other jobs. */
export async function findLiveJob(
  db: Queries,
  room: Room,
  placeOf: (waiting: Waiting) => number,
): Promise<{ row: JobRow; waiting: Waiting } | null> {
  const where = { ...waitingFor(room), priority: { lte: LAST_LIVE_PRIORITY } };
  const groups = await db.job.groupBy({
    by: ['userId', 'kind', 'needs'],
    where,
    _min: { createdAt: true },
  });
  const runnable = groups.filter(({ needs }) => canRun(room.languages, needs));
  const first = runnable
    .map(({ userId, kind, _min }) => ({
      userId,
      isSearch: kind === 'search',
      queuedAt: Number(_min.createdAt),
    }))
    .map((waiting) => ({ waiting, place: placeOf(waiting) }))
    .sort((one, other) => one.place - other.place || one.waiting.queuedAt - other.waiting.queuedAt)
    .at(0);
  if (!first) return null;
  const { userId, isSearch } = first.waiting;
  const needs = runnable.filter((group) => group.userId === userId).map((group) => group.needs);
  const row = await db.job.findFirst({
    where: {
      ...where,
      userId,
      needs: { in: needs },
      AND: { kind: isSearch ? 'search' : { not: 'search' } },
    },
    orderBy: [{ priority: 'asc' }, { createdAt: 'asc' }, { submissionId: 'asc' }],
  });
  return row && { row, waiting: first.waiting };
}

export async function findBackgroundJob(db: Queries, room: Room): Promise<JobRow | null> {
  const beyondIt: string[] = [];
  // There are few distinct needs, and nearly always the first job will do.
  for (;;) {
    const row = await db.job.findFirst({
      where: {
        ...waitingFor(room),
        priority: { gt: LAST_LIVE_PRIORITY },
        needs: { notIn: beyondIt },
      },
      orderBy: [
        { priority: 'asc' },
        { turn: 'asc' },
        { createdAt: 'asc' },
        { submissionId: 'asc' },
      ],
    });
    if (!row || canRun(room.languages, row.needs)) return row;
    beyondIt.push(row.needs);
  }
}
