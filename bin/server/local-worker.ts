import type { Logger } from 'pino';
import { assetPath } from '@/judge/host/assets';
import type { Settings } from '@/lib/base/settings';
import { ChildWorker } from '@/lib/jobs/child-worker';
import type { WorkerInfo, WorkerListener } from '@/lib/jobs/messages';
import { sandboxOptions } from '../environment';

export interface LocalWorker {
  start(): Promise<WorkerInfo>;
  stop(options: { drains: boolean }): Promise<void>;
}

function childFor(settings: Settings, listener: WorkerListener, log: Logger): ChildWorker {
  const { timeFactor, swiftRoot, onlyLanguages, workers: slots } = settings;
  const options = {
    sandbox: sandboxOptions(settings),
    timeFactor,
    swiftRoot,
    onlyLanguages,
    slots,
  };
  return new ChildWorker(assetPath('dist/worker.js'), options, listener, log);
}

/** A worker that talks straight to this process's scheduler. */
export function embeddedWorker(
  settings: Settings,
  scheduler: WorkerListener,
  log: Logger,
): LocalWorker {
  const child = childFor(settings, scheduler, log);
  return {
    start: () => child.start(),
    async stop({ drains }) {
      if (drains) await child.drain();
      await child.stop();
    },
  };
}

/** The same worker, for whichever web process leads. */
export async function redisWorker(
  settings: Settings,
  redisUrl: string,
  log: Logger,
): Promise<LocalWorker> {
  const { RedisConnection } = await import('@/lib/redis/connection');
  const { SiteOverRedis } = await import('@/lib/redis/worker-side');
  const redis = await RedisConnection.open(redisUrl, log);
  const site = new SiteOverRedis(redis, log);
  await site.start();
  const worker = embeddedWorker(settings, site, log);
  return {
    ...worker,
    async stop(options) {
      await worker.stop(options);
      await site.close();
      redis.close();
    },
  };
}
