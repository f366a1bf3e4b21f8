/** Gives the date and time on the zone's clocks, as if they were UTC's. */
export function wallClockIn(timeZone: string): (instant: Date | number) => Date {
  const format = new Intl.DateTimeFormat('en-US', {
    ...{ timeZone, hourCycle: 'h23' },
    ...{ year: 'numeric', month: 'numeric', day: 'numeric' },
    ...{ hour: 'numeric', minute: 'numeric', second: 'numeric' },
  });
  return (instant) => {
    const parts = format.formatToParts(instant);
    const get = (wanted: string) => Number(parts.find(({ type }) => type === wanted)?.value);
    const day = Date.UTC(get('year'), get('month') - 1, get('day'));
    return new Date(day + ((get('hour') * 60 + get('minute')) * 60 + get('second')) * 1000);
  };
}

export function isTimeZone(name: string): boolean {
  try {
    wallClockIn(name);
    return true;
  } catch {
    return false;
  }
}

const DAY_MS = 86_400_000;

/**
 * The same time on the zone's clocks, some days later. A time that the clocks skip moves ahead with
 * them, and of one that they show twice it is the first.
 */
export function addDaysIn(timeZone: string, instant: Date, days: number): Date {
  const wallClock = wallClockIn(timeZone);
  const offsetAt = (time: number) => wallClock(time).getTime() - Math.floor(time / 1000) * 1000;
  const wanted = instant.getTime() + offsetAt(instant.getTime()) + days * DAY_MS;
  const candidates = [wanted - DAY_MS, wanted + DAY_MS].map((near) => wanted - offsetAt(near));
  return new Date(candidates.find((time) => time + offsetAt(time) === wanted) ?? candidates[0]);
}
