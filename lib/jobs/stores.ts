import type { Verdict } from '@/judge/contract/verdict';
import type { Job, JobKind, JobResult, StoreOf } from '@/judge/jobs';
import type { JobRow } from './job-rows';
import type { StoreName } from './kinds';
import type { WorkerInfo } from './messages';

/** The site's side of a kind of job: where the job comes from, and where its result goes. */
export interface JobStore<Kind extends JobKind = JobKind> {
  /** Called each time that the row is handed out. */
  build(row: JobRow): Promise<Job<Kind>> | Job<Kind>;
  /**
   * Deletes the row and keeps the result in one transaction, and does nothing if the row has gone.
   * The result is null if the judge failed on the job for good. A verdict that it returns is counted.
   */
  save(row: JobRow, result: JobResult<Kind> | null, worker?: WorkerInfo): Promise<Verdict | void>;
  /** Drops the jobs that are no longer worth their wait. It is called once a minute. */
  tidy?(): Promise<void>;
}

type KindsKeptIn<Name extends StoreName> = {
  [Kind in JobKind]: Name extends StoreOf<Kind> ? Kind : never;
}[JobKind];

/** One for each store that a kind names. */
export type JobStores = { [Name in StoreName]: JobStore<KindsKeptIn<Name>> };
