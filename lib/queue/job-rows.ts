import type { JobKind } from '@/judge/contract/job';
import type { LanguageId } from '@/judge/contract/language';
import type { Queries } from '../db/database';
import type { Job as JobRow } from '../db/generated/client';
import { Refusal } from '../refusal';

export type { JobRow };

/** Lower goes first: someone is watching a run, and a verdict matters more than a new test. */
const PRIORITIES: Record<JobKind, number> = {
  run: 10,
  judge: 20,
  prepare: 30,
  trace: 30,
  search: 40,
};
const MAX_QUEUED = 2000;

/** After this many failures a job runs alone, so that it takes no other job down with it. */
export const SUSPECT_ATTEMPTS = 2;
export const MAX_ATTEMPTS = 5;

export type NewJob = { id?: string; kind: JobKind; userId: string | null; needs: LanguageId[] } & (
  { submissionId: number; versionId: number } | { payload: string }
);

/**
 * An account's first job joins the round that is being served, and each further one the round after
 * its previous one. So someone who queues fifty jobs delays a newcomer by one.
 */
async function nextTurn(db: Queries, priority: number, userId: string | null): Promise<number> {
  const waiting = await db.job.aggregate({
    where: { priority, leasedBy: null },
    _min: { turn: true },
  });
  const own = await db.job.aggregate({ where: { priority, userId }, _max: { turn: true } });
  return Math.max(waiting._min.turn ?? 0, (own._max.turn ?? -1) + 1);
}

/** Work that goes after this kind does not count, so that it cannot crowd submissions out. */
export async function isQueueFull(db: Queries, kind: JobKind): Promise<boolean> {
  const where = { priority: { lte: Math.max(PRIORITIES[kind], PRIORITIES.prepare) } };
  return (await db.job.count({ where })) >= MAX_QUEUED;
}

/** Call it in the transaction that makes the work necessary, and wake the scheduler afterwards. */
export async function enqueue(transaction: Queries, { needs, ...job }: NewJob): Promise<void> {
  if (await isQueueFull(transaction, job.kind)) {
    throw new Refusal(503, 'queueFull', { retryAfterSeconds: 10 });
  }
  const priority = PRIORITIES[job.kind];
  const turn = await nextTurn(transaction, priority, job.userId);
  await transaction.job.create({
    data: { ...job, priority, turn, needs: needs.join() },
    select: { id: true },
  });
}

/** The waiting job that a worker with these languages should get next. */
export async function findNextJob(
  db: Queries,
  languages: string[],
  takesSearch: boolean,
): Promise<JobRow | null> {
  const groups = await db.job.groupBy({ by: ['needs'], where: { leasedBy: null } });
  const satisfiable = groups
    .map(({ needs }) => needs)
    .filter((needs) => needs.split(',').every((language) => languages.includes(language)));
  if (satisfiable.length === 0) return null;
  return db.job.findFirst({
    where: {
      leasedBy: null,
      needs: { in: satisfiable },
      kind: takesSearch ? undefined : { not: 'search' },
    },
    orderBy: [{ priority: 'asc' }, { turn: 'asc' }, { createdAt: 'asc' }, { submissionId: 'asc' }],
  });
}

/** False if the job has gone or been taken meanwhile. */
export async function lease(db: Queries, id: string, workerId: string): Promise<boolean> {
  const data = { leasedBy: workerId, leasedAt: new Date() };
  return (await db.job.updateMany({ where: { id, leasedBy: null }, data })).count === 1;
}

export async function requeue(db: Queries, id: string, attempts: number): Promise<void> {
  await db.job.updateMany({ where: { id }, data: { leasedBy: null, leasedAt: null, attempts } });
}

/** After a restart nobody waits for a run any more, and no submission's job is to blame. */
export async function recoverJobs(db: Queries): Promise<void> {
  await db.job.deleteMany({ where: { submissionId: null } });
  await db.job.updateMany({ data: { leasedBy: null, leasedAt: null } });
}
