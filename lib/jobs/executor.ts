import { Refusal } from '../base/refusal';
import type { Execute } from '../problems/prepare';
import type { Services } from '../services';
import { requireWorker } from './availability';
import type { QueueKind } from './priorities';

/**
 * Runs jobs through the queue for someone who waits, until `signal` says that they have left.
 * `queuedAs` gives the jobs another kind's priority.
 */
export function executorFor(
  services: Services,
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
