import type { Health } from './api/schemas';
import { languageStatus } from './queue/availability';
import type { Services } from './services';

export async function readHealth(services: Services): Promise<Health> {
  const { scheduler, startUp, db } = services;
  return {
    ok: startUp.problemsLoaded && scheduler.workerCount > 0,
    sandbox: scheduler.offers.at(0)?.sandbox ?? null,
    languages: services.languages
      .map(({ id }) => id)
      .filter((id) => languageStatus(services, id)?.available),
    workers: scheduler.workerCount,
    queued: await db.job.count(),
  };
}
