// The process that `ChildWorker` forks. Its options come as JSON in its one argument.
import { availableParallelism, hostname } from 'node:os';
import { messageOf } from '@/judge/host/setup-error';
import { openSandbox } from '@/judge/sandbox/open-sandbox';
import type { ChildOptions, FromChild } from '@/lib/jobs/child-worker';
import type { ToWorker } from '@/lib/jobs/messages';
import { endsJob } from '@/lib/jobs/messages';
import { ALIVE_MS } from '@/lib/jobs/silence';
import { createWorker } from '@/lib/jobs/worker';
import { yieldCoresToSite } from './priority';
import { tuneV8 } from './v8';

tuneV8();
yieldCoresToSite();

const {
  sandbox: sandboxOptions,
  slots,
  ...judgeOptions
} = JSON.parse(process.argv[2]) as ChildOptions;
const opening = openSandbox(sandboxOptions);
let stopping = false;

function send(message: FromChild): void {
  // Closing the sandbox fails the jobs in it, and that is no fault to report.
  if (!stopping) process.send?.(message, stopIfUnheard);
}

/** A write can find the server gone before `disconnect` says so. */
function stopIfUnheard(error: Error | null): void {
  if (error) void stop();
}

async function stop(): Promise<void> {
  // A second call must not end the process while the first is clearing up.
  if (stopping) return;
  stopping = true;
  await opening.then((sandbox) => sandbox.close()).finally(() => process.exit(0));
}

// The channel also closes when the server is killed, so a worker never outlives it.
process.once('disconnect', () => void stop());
process.once('SIGTERM', () => void stop());
if (!process.connected) void stop();

try {
  const sandbox = await opening;
  const { judge, receive } = await createWorker(
    {
      sandbox,
      cacheDir: sandboxOptions.cacheDir,
      cores: Math.min(slots, availableParallelism()),
      ...judgeOptions,
    },
    (message) => {
      // With its files gone, no result can be believed. The next worker builds them again.
      if (endsJob(message) && !sandbox.isIntact()) void stop();
      send(message);
    },
  );
  process.on('message', (message: ToWorker) => receive(message));
  send({
    type: 'ready',
    info: { sandbox: sandbox.name, languages: judge.languages, host: hostname(), slots },
  });
  setInterval(() => send({ type: 'alive' }), ALIVE_MS).unref();
  judge.warmUp().catch((error: unknown) => {
    if (!stopping) console.warn(`Builds will be slower, as warming up failed: ${messageOf(error)}`);
  });
} catch (error) {
  process.send?.(
    { type: 'unfit', reason: messageOf(error) } satisfies FromChild,
    () => void stop(),
  );
}
