// When a set runs. Every comparison with a due time goes through here. It is safe for the browser.

export interface SetWindow {
  opensAt: Date;
  dueAt: Date | null;
}

export type Phase = 'scheduled' | 'open' | 'due';

const MINUTE_MS = 60_000;

/** The first instant that is late. People read a due time to the minute, so all of that one counts. */
function lateFrom(dueAt: Date): Date {
  return new Date((Math.floor(dueAt.getTime() / MINUTE_MS) + 1) * MINUTE_MS);
}

/** For the standings at the due time. */
export function cutOffOf({ dueAt }: Pick<SetWindow, 'dueAt'>): Date | undefined {
  return dueAt ? lateFrom(dueAt) : undefined;
}

export function isLate({ dueAt }: Pick<SetWindow, 'dueAt'>, at: Date): boolean {
  return dueAt !== null && at >= lateFrom(dueAt);
}

export function phaseOf(set: SetWindow, now: Date): Phase {
  if (now < set.opensAt) return 'scheduled';
  return isLate(set, now) ? 'due' : 'open';
}

/** The last due time of those sets that are open, if any of them has one. */
export function lastDueAhead(sets: SetWindow[], now: Date): Date | null {
  const times = sets.flatMap((set) => (phaseOf(set, now) === 'open' && set.dueAt?.getTime()) || []);
  return times.length > 0 ? new Date(Math.max(...times)) : null;
}

/** When the first of these sets next changes its phase, in milliseconds; Infinity if none will. */
export function nextPhaseChange(sets: SetWindow[], now: Date): number {
  return sets
    .flatMap(({ opensAt, dueAt }) => (dueAt ? [opensAt, lateFrom(dueAt)] : [opensAt]))
    .filter((time) => time > now)
    .reduce((first, time) => Math.min(first, time.getTime()), Infinity);
}
