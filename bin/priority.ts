import { writeFileSync } from 'node:fs';
import { getPriority, setPriority } from 'node:os';

/** Against a busy site on the same core, this still gets a quarter of the time. */
const NICENESS = 5;

/**
 * Lets pages have a core before this process and all that it starts. No verdict changes by it: limits
 * count CPU time, and the wall clock stops while a program waits for a core.
 */
export function yieldCoresToSite(): void {
  const niceness = Math.max(getPriority(), NICENESS);
  try {
    setPriority(niceness);
    // Linux may share the cores among sessions first, and a worker leads a session of its own.
    writeFileSync('/proc/self/autogroup', `${niceness}`, { flag: 'r+' });
  } catch {
    // The system has no such groups, or allows no change. Judging is the same without it.
  }
}
