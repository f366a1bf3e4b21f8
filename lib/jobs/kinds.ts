import { JOB_KINDS, type JobKind, type StoreOf } from '@/judge/jobs';
import { LAST_LIVE_PRIORITY, type Queueing } from '@/judge/jobs/kind';

export type StoreName = StoreOf<JobKind>;

/** What a job's row can be queued as. To a worker, the last two are jobs like any other. */
export const QUEUE_KINDS = {
  ...JOB_KINDS,
  rejudge: { ...JOB_KINDS.judge, priority: 50 },
  course: { ...JOB_KINDS.prepare, priority: 70 },
};
export type QueueKind = keyof typeof QUEUE_KINDS;

const BY_NAME: Record<string, Queueing<StoreName> | undefined> = QUEUE_KINDS;

export function queueingOf({ kind }: { kind: string }): Partial<Queueing<StoreName>> {
  return BY_NAME[kind] ?? {};
}

/** Accounts share the judge for live jobs. The others get what is left, and are stopped for them. */
export function isLive({ priority }: { priority: number }): boolean {
  return priority <= LAST_LIVE_PRIORITY;
}

export function isLong(job: { kind: string }): boolean {
  return queueingOf(job).isLong ?? false;
}

export function isFollowUp(job: { kind: string }): boolean {
  return queueingOf(job).isFollowUp ?? false;
}

export function kindsThat(isSo: (job: { kind: string }) => boolean): string[] {
  return Object.keys(QUEUE_KINDS).filter((kind) => isSo({ kind }));
}
