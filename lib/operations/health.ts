import { languageStatus } from '../jobs/availability';
import type { Health } from '../schemas';
import type { Services } from '../services';
import { readDisks } from './disks';

export async function readHealth(services: Services): Promise<Health> {
  const { scheduler, startUp, db, settings } = services;
  const isJudging = scheduler.workerCount > 0 && scheduler.offers.some(({ slots }) => slots > 0);
  const hasRoom = (await readDisks(settings)).every(({ state }) => state !== 'full');
  return {
    ok: startUp.problemsLoaded && isJudging && hasRoom,
    sandbox: scheduler.offers.at(0)?.sandbox ?? null,
    languages: services.languages
      .map(({ id }) => id)
      .filter((id) => languageStatus(services, id)?.available),
    workers: scheduler.workerCount,
    queued: await db.job.count(),
  };
}
