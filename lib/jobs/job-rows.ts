import type { LanguageId } from '@/judge/contract/language';
import { Refusal } from '../base/refusal';
import { referencesIn } from '../db/blob-references';
import type { Queries } from '../db/database';
import type { Job as JobRow } from '../db/generated/client';
import { QUEUE_KINDS, type QueueKind } from './kinds';

export type { JobRow };

const MAX_QUEUED = 2000;

/** After this many failures a job runs alone, so that it takes no other job down with it. */
export const SUSPECT_ATTEMPTS = 2;
export const MAX_ATTEMPTS = 5;

export type NewJob = {
  id?: string;
  kind: QueueKind;
  /** That of its kind, unless given. */
  priority?: number;
  createdAt?: Date;
  userId: string | null;
  needs: LanguageId[];
} & ({ submissionId: number; versionId: number } | { payload: string });

/** Work that goes after this priority does not count, so that it cannot crowd submissions out. */
export async function isQueueFull(db: Queries, priority: number): Promise<boolean> {
  const where = { priority: { lte: Math.max(priority, QUEUE_KINDS.prepare.priority) } };
  return (await db.job.count({ where })) >= MAX_QUEUED;
}

/** Call it in the transaction that makes the work necessary, and wake the scheduler afterwards. */
export async function enqueue(
  transaction: Queries,
  { needs, ...job }: NewJob,
  { evenIfFull = false } = {},
): Promise<void> {
  const { priority = QUEUE_KINDS[job.kind].priority } = job;
  if (!evenIfFull && (await isQueueFull(transaction, priority))) {
    throw new Refusal(503, 'queueFull', { retryAfterSeconds: 10 });
  }
  const blobs = 'payload' in job ? referencesIn(job.payload) : undefined;
  await transaction.job.create({
    data: { ...job, priority, turn: 0, needs: needs.join(), blobs },
    select: { id: true },
  });
}

/** No limit applies to these. One that still waits from an earlier rejudge is replaced. */
export async function enqueueRejudges(
  transaction: Queries,
  rejudgeId: number,
  versionId: number,
  jobs: { submissionId: number; turn: number; needs: LanguageId[] }[],
): Promise<void> {
  const [kind, priority] = ['rejudge', QUEUE_KINDS.rejudge.priority];
  const submissionId = { in: jobs.map((job) => job.submissionId) };
  await transaction.job.deleteMany({ where: { kind, submissionId, leasedBy: null } });
  await transaction.job.createMany({
    data: jobs.map((job) => ({
      ...job,
      kind,
      priority,
      rejudgeId,
      versionId,
      needs: job.needs.join(),
    })),
  });
}

export function canRun(languages: string[], needs: string): boolean {
  return needs.split(',').every((need) => need === '' || languages.includes(need));
}

/** A lease changes only if its holder is still the one that the caller knows of. */
type Held = Pick<JobRow, 'id' | 'leasedBy'>;

/** False if the job has gone or been taken meanwhile. */
export async function lease(
  db: Queries,
  { id, leasedBy }: Held,
  workerId: string,
): Promise<boolean> {
  const data = { leasedBy: workerId, leasedAt: new Date() };
  return (await db.job.updateMany({ where: { id, leasedBy }, data })).count === 1;
}

export async function requeue(
  db: Queries,
  { id, leasedBy }: Held,
  attempts?: number,
): Promise<void> {
  const data = { leasedBy: null, leasedAt: null, attempts };
  await db.job.updateMany({ where: { id, leasedBy }, data });
}

/** After the only web process has restarted, nobody waits for a run any more. */
export async function dropAskedJobs(db: Queries): Promise<void> {
  await db.job.deleteMany({ where: { submissionId: null } });
}

const KEPT_FAULTS = 200;

export async function recordFault(
  db: Queries,
  { kind, submissionId, attempts }: JobRow,
  reason: string,
): Promise<void> {
  const { id } = await db.judgeFault.create({
    data: {
      kind,
      submissionId,
      attempt: attempts + 1,
      reason: reason.replaceAll('\0', '').slice(0, 2000),
    },
  });
  await db.judgeFault.deleteMany({ where: { id: { lte: id - KEPT_FAULTS } } });
}
