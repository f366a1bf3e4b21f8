import type { Execute } from '@/judge/jobs';
import { Refusal } from '../base/refusal';
import { type Availability, requireWorker } from './availability';
import type { QueueKind } from './kinds';
import type { Scheduler } from './scheduler';

export interface Executing extends Availability {
  scheduler: Pick<Scheduler, 'offers' | 'ask'>;
}

/**
 * Runs jobs through the queue for someone who waits, until `signal` says that they have left.
 * `queuedAs` gives the jobs another kind's priority.
 */
export function executorFor(
  services: Executing,
  userId: string | null,
  queuedAs?: QueueKind,
  signal?: AbortSignal,
): Execute {
  return async (job) => {
    requireWorker(services, job);
    const result = await services.scheduler.ask(job, userId, { queuedAs, signal });
    if (!result) throw new Refusal(503, 'judgeFailed');
    return result;
  };
}
