import { Command } from 'commander';
import { SetupError } from '@/judge/host/setup-error';
import { loadSettings } from '../environment';
import { exitOnSignals } from '../signals';

async function work(): Promise<void> {
  const settings = loadSettings({ hasData: false });
  if (!settings.redisUrl)
    throw new SetupError("A worker needs REDIS_URL. Set it to the site's own.");
  if (settings.workers === 0)
    throw new SetupError('With NEMO_WORKERS=0, a worker would judge nothing. Unset it.');
  const { createLog } = await import('../log');
  const { redisWorker } = await import('../server/local-worker');
  const worker = await redisWorker(settings, settings.redisUrl, createLog(settings));
  exitOnSignals((options) => worker.stop(options));
  const { sandbox, languages, slots } = await worker.start();
  for (const status of languages) {
    console.log(
      `  ${status.id.padEnd(11)}${status.available ? status.version : `off, ${status.reason}. Fix: ${status.fix}`}`,
    );
  }
  console.log(
    `The worker has joined, and judges ${slots} at once in the ${sandbox} sandbox. Ctrl-C stops it.`,
  );
}

export function workerCommand(): Command {
  return new Command('worker')
    .description('judge for the site that REDIS_URL leads to')
    .action(work);
}
