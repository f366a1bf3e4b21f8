import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { assetPath } from '@/judge/host/assets';

/** `bin/text-thread.ts` lists the routines, and adds their types here. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Thread {}

type Routines = Thread['routines'];
type InputOf<Name extends keyof Routines> = Parameters<Routines[Name]>[0];
type ResultOf<Name extends keyof Routines> = Awaited<ReturnType<Routines[Name]>>;

export const THREAD_FILE = assetPath('dist/text-thread.js');

/** So that one slow text holds up no other. */
const MAX_THREADS = 2;
const MEMORY_MB = 512;
/** Texts come in runs, and starting a thread costs more than most of them. */
const IDLE_MS = 3000;
const CHECK_MS = 100;

const idle = new Map<Worker, NodeJS.Timeout>();
const inTurn = pLimit(MAX_THREADS);

function takeThread(): Worker {
  for (const [thread, ending] of idle) {
    clearTimeout(ending);
    idle.delete(thread);
    return thread;
  }
  return new Worker(THREAD_FILE, { resourceLimits: { maxOldGenerationSizeMb: MEMORY_MB } });
}

function keep(thread: Worker): void {
  const end = () => idle.delete(thread) && void thread.terminate();
  idle.set(thread, setTimeout(end, IDLE_MS).unref());
  thread.unref();
}

/** Node has no CPU time for one thread. It is at most the process's, and at most the clock's. */
function stopwatch(): () => number {
  const [startedAt, usedBefore] = [performance.now(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(usedBefore);
    return Math.min((performance.now() - startedAt) / 1e3, (user + system) / 1e6);
  };
}

async function run<Result>(message: object, limitSeconds: number): Promise<Result | null> {
  const thread = takeThread();
  const [secondsUsed, late] = [stopwatch(), new AbortController()];
  const watch = setInterval(() => secondsUsed() > limitSeconds && late.abort(), CHECK_MS);
  try {
    thread.postMessage(message);
    const [result] = (await once(thread, 'message', { signal: late.signal })) as [Result];
    keep(thread);
    return result;
  } catch (error) {
    // It may yet run out of memory while it is being ended.
    await thread.on('error', () => {}).terminate();
    const { code } = error as NodeJS.ErrnoException;
    if (late.signal.aborted || code === 'ERR_WORKER_OUT_OF_MEMORY') return null;
    throw error;
  } finally {
    clearInterval(watch);
  }
}

/** Null if the routine passes its time or its memory. Waiting for a thread is not counted. */
export function inThread<Name extends keyof Routines>(
  name: Name,
  input: InputOf<Name>,
  limitSeconds: number,
): Promise<ResultOf<Name> | null> {
  return inTurn(() => run<ResultOf<Name>>({ name, input }, limitSeconds));
}
