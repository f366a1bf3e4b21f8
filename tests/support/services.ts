import { mkdirSync } from 'node:fs';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { createServices } from '@/bin/server/create-services';
import { parseSettings } from '@/lib/base/settings';
import { type Environment, environmentFor } from './cli';

export const SILENT = pino({ level: 'silent' });

/** The site's logic in this process, on the data in `folder`, until `close` or the running test ends. */
export async function openServices(folder: string, environment: Environment = {}) {
  const settings = parseSettings(environmentFor(folder, environment), {
    dataDir: folder,
    cacheDir: folder,
  });
  mkdirSync(settings.dataDir, { recursive: true });
  const { services, close } = await createServices(settings, SILENT);
  let closing: Promise<void> | undefined;
  const closeOnce = () => (closing ??= close());
  onTestFinished(closeOnce);
  return { ...services, close: closeOnce };
}
