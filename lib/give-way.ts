import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';

const GLANCE_MS = 1;
/** The share of a glance that the process may have spent on other work, and still count as idle. */
const IDLE_BELOW = 0.5;

/** Waits until this process has nothing else to do, or the time is up. */
export async function giveWay(longestMs: number): Promise<void> {
  const deadline = performance.now() + longestMs;
  while (performance.now() < deadline) {
    const before = performance.eventLoopUtilization();
    await sleep(GLANCE_MS);
    if (performance.eventLoopUtilization(before).utilization < IDLE_BELOW) return;
  }
}
