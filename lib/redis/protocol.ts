// How the site and its workers use Redis. Each worker has a BullMQ queue, and how a job ended is that
// job's return value. All else is broadcast, and may be lost: whatever matters is said again.
import type { QueueOptions } from 'bullmq';
import type { FromWorker, WorkerInfo } from '../jobs/messages';
import type { RedisConnection } from './connection';

export { version as RELEASE } from '@/package.json';

/** From the workers to every web process. */
export const ANNOUNCEMENTS = 'workers';

export type News =
  /** Sent as a heartbeat, and whenever a job has ended. */
  | { type: 'status'; info: WorkerInfo; running: string[] }
  | { type: 'said'; message: FromWorker }
  | { type: 'died' | 'stopped' };

export type Announcement = News & { workerId: string; host: string; release: string };

/** From the site to the workers. */
export const ORDERS = 'orders';

export type Order = { workerId: string } & (
  | { type: 'stop'; jobId: string }
  /** If it could be read, it waits deflated under `blobKey`. */
  | { type: 'blob'; hash: string; isReadable: boolean }
  | { type: 'refused'; release: string }
);

export function queueOf(workerId: string): string {
  return `jobs-${workerId}`;
}

export function queueOptions({
  patient,
}: RedisConnection): Pick<QueueOptions, 'connection' | 'prefix'> {
  return { connection: patient, prefix: 'nemo' };
}

export function blobKey(workerId: string, hash: string): string {
  return `nemo:blob:${workerId}:${hash}`;
}
