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
