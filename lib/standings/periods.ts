// The leaderboard's periods, on the clocks of the site's time zone.
import { wallClockIn } from '../base/time-zones';
import type { PeriodKind } from '../schemas';

/** The period that is running. It has no end, as nothing is submitted in the future. */
export interface Period {
  /** Names its totals, so those of last week are never taken for this week's. */
  key: string;
  start: Date;
}

type Periods = Record<PeriodKind, Period>;

const DAY_MS = 86_400_000;
/** Every time zone is a multiple of this away from UTC. */
const STEP_MS = 900_000;

/** Weeks start on Monday. */
function findPeriods(timeZone: string, now: Date): Periods {
  const wallClock = wallClockIn(timeZone);
  const today = wallClock(now);

  /** A search, not a sum: the offset may have changed since, and some days have no midnight. */
  function startingOn(kind: PeriodKind, dayOfMonth: number): Period {
    const midnight = Date.UTC(today.getUTCFullYear(), today.getUTCMonth(), dayOfMonth);
    let [before, after] = [midnight - DAY_MS, midnight + DAY_MS];
    while (after - before > STEP_MS) {
      const middle = before + Math.floor((after - before) / STEP_MS / 2) * STEP_MS;
      if (wallClock(middle).getTime() < midnight) before = middle;
      else after = middle;
    }
    const start = new Date(after);
    return { key: `${kind} ${start.toISOString()}`, start };
  }

  return {
    all: { key: 'all', start: new Date(0) },
    month: startingOn('month', 1),
    week: startingOn('week', today.getUTCDate() - ((today.getUTCDay() + 6) % 7)),
  };
}

/** The next time, in milliseconds, at which a period may start in some time zone. */
export function nextPeriodStep(now: Date): number {
  return (Math.floor(now.getTime() / STEP_MS) + 1) * STEP_MS;
}

let latest: { key: string; periods: Periods } | undefined;

/** A day starts only at a step, so the periods are found once for each. */
export function currentPeriods(timeZone: string, now = new Date()): Periods {
  const key = `${timeZone} ${Math.floor(now.getTime() / STEP_MS)}`;
  if (latest?.key !== key) latest = { key, periods: findPeriods(timeZone, now) };
  return latest.periods;
}
