// Days are ISO dates on the site's clocks. Counted as UTC's, each is 24 hours long.
import { wallClockIn } from '../base/time-zones';
import type { Profile } from '../schemas';

const DAY_MS = 86_400_000;
/** No time zone has a midnight within such a stretch, and asking a zone is slow. */
const QUARTER_HOUR_MS = 900_000;

export type Activity = Pick<Profile, 'today' | 'activity' | 'streak'>;

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** A streak is not broken until a whole day has passed without a submission. */
function streakOf(dates: string[], today: string): Profile['streak'] {
  let run = 0;
  let longest = 0;
  for (const [index, date] of dates.entries()) {
    run = dates[index - 1] === addDays(date, -1) ? run + 1 : 1;
    longest = Math.max(longest, run);
  }
  const isAlive = (dates.at(-1) ?? '') >= addDays(today, -1);
  return { current: isAlive ? run : 0, longest };
}

export function activityOf(submittedAt: Date[], timeZone: string, now = new Date()): Activity {
  const wallClock = wallClockIn(timeZone);
  const known = new Map<number, string>();
  function dateOf(instant: Date): string {
    const quarter = Math.floor(instant.getTime() / QUARTER_HOUR_MS);
    const date = known.get(quarter) ?? wallClock(instant).toISOString().slice(0, 10);
    known.set(quarter, date);
    return date;
  }

  const counts = new Map<string, number>();
  for (const date of submittedAt.map(dateOf)) counts.set(date, (counts.get(date) ?? 0) + 1);
  const dates = [...counts.keys()].sort();
  const today = dateOf(now);
  return {
    today,
    activity: dates.map((date) => ({ date, submissions: counts.get(date) ?? 0 })),
    streak: streakOf(dates, today),
  };
}

/** The dates of the latest weeks, each from its Monday. The last ends today. */
export function weeksUntil(today: string, count: number): string[][] {
  const monday = addDays(today, -((new Date(today).getUTCDay() + 6) % 7));
  return Array.from({ length: count }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => addDays(monday, (week + 1 - count) * 7 + day)).filter(
      (date) => date <= today,
    ),
  );
}
