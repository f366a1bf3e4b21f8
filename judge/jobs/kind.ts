import type { z } from 'zod';
import type { Program } from '../contract/job';
import type { TestResult } from '../contract/verdict';
import type { SearchResources } from '../counterexample/memory';

/** Up to this priority someone waits for a job. Later ones get the slots that are left over. */
export const LAST_LIVE_PRIORITY = 35;

/** How the queue treats a kind. */
export interface Queueing<Store extends string = string> {
  /** Lower goes first. See `LAST_LIVE_PRIORITY`. */
  priority: number;
  /** Such jobs take at most half of a worker's slots, and a worker that stops does not wait for them. */
  isLong?: boolean;
  /** Its owner has waited for a verdict already, so their other jobs do not push it back. */
  isFollowUp?: boolean;
  /**
   * Names the site's store that builds a submission's job of this kind and keeps its result. With or
   * without one, a job that is asked for whole has its result handed to whoever asked.
   */
  store?: Store;
}

/** What a runner works with. */
export interface JobContext extends SearchResources {
  /** Ends whatever the job is running. */
  signal: AbortSignal;
  /** Shows a test's result while the job goes on. */
  onTest: (result: TestResult) => void;
}

export interface Kind<Fields, Result, Store extends string = string> extends Queueing<Store> {
  /** The job's fields, apart from `kind`. */
  schema: z.ZodType<Fields>;
  /** A job goes only to a worker that has the languages of these. */
  programs(job: Fields): (Program | undefined)[];
  /** The result must survive JSON. */
  run(job: Fields, context: JobContext): Promise<Result>;
}

export function defineKind<Fields, Result, Store extends string = never>(
  kind: Kind<Fields, Result, Store>,
): Kind<Fields, Result, Store> {
  return kind;
}
