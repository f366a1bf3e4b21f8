import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from './services';

const GLANCE_MS = 1;
/** The share of a glance that the process may have spent on other work, and still count as idle. */
const IDLE_BELOW = 0.5;
/** A page takes many turns of the event loop, and whatever runs between two of them holds it up. */
const TIMES_AS_LONG_FOR_A_PAGE = 3;

export type Traffic = Pick<Services, 'pagesUnderWay'>;

/** Waits until this process has nothing else to do, or the time is up. */
export async function giveWay({ pagesUnderWay }: Traffic, longestMs: number): Promise<void> {
  const started = performance.now();
  for (;;) {
    const before = performance.eventLoopUtilization();
    await sleep(GLANCE_MS);
    const waitedMs = performance.now() - started;
    const isIdle = performance.eventLoopUtilization(before).utilization < IDLE_BELOW;
    const mayGoOn =
      pagesUnderWay.size > 0
        ? waitedMs >= longestMs * TIMES_AS_LONG_FOR_A_PAGE
        : isIdle || waitedMs >= longestMs;
    if (mayGoOn) return;
  }
}
