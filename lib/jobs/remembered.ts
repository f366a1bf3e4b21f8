import { LRUCache } from 'lru-cache';
import { hashOf } from '@/judge/host/hash';
import type { Job, JobResult } from '@/judge/jobs';
import type { RateLimit } from '../base/rate-limit';
import { type Executing, executorFor } from './executor';

export type RememberedResults = LRUCache<string, JobResult, () => Promise<JobResult>>;

export function createRememberedResults(): RememberedResults {
  return new LRUCache({
    maxSize: 16 * 1024 * 1024,
    sizeCalculation: (result) => JSON.stringify(result).length,
    fetchMethod: (_key, _stale, { context: ask }) => ask(),
    ignoreFetchAbort: true,
  });
}

/** For a job of the problem's own programs, which gives everyone the same result: it runs once. */
export async function askOnce<Asked extends Job>(
  services: Executing & { remembered: RememberedResults; limits: { judging: RateLimit } },
  job: Asked,
  userId: string | null,
): Promise<JobResult<Asked['kind']>> {
  async function ask(): Promise<JobResult> {
    if (userId) await services.limits.judging.take(userId);
    return executorFor(services, userId, 'prepare')(job);
  }
  const result = await services.remembered.forceFetch(hashOf(JSON.stringify(job)), {
    context: ask,
  });
  return result as JobResult<Asked['kind']>;
}
