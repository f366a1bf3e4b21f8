import { onTestFinished } from 'vitest';
import { createServices } from '@/bin/server/create-services';
import { parseSettings } from '@/lib/settings';
import { environmentFor } from './cli';

/** The site's logic in this process, on the data in `folder`, until the running test ends. */
export async function openServices(folder: string) {
  const settings = parseSettings(environmentFor(folder), { dataDir: folder, cacheDir: folder });
  const services = await createServices(settings);
  services.log.level = 'silent';
  onTestFinished(async () => {
    await services.scheduler.stop();
    await services.db.$disconnect();
  });
  return services;
}
