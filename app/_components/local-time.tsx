'use client';

import { useFormatter } from 'next-intl';
import { type ReactNode, useSyncExternalStore } from 'react';

const neverChanges = () => () => {};
const browserTimeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;
const thisYear = () => new Date().getFullYear();

/** In the reader's own time zone, which only the browser knows. */
export function LocalTime({ iso }: { iso: string }): ReactNode {
  const format = useFormatter();
  const timeZone = useSyncExternalStore(neverChanges, browserTimeZone, () => null);
  const year = useSyncExternalStore(neverChanges, thisYear, () => null);
  const date = new Date(iso);
  return (
    <time dateTime={iso} className="whitespace-nowrap">
      {timeZone &&
        format.dateTime(date, {
          year: date.getFullYear() === year ? undefined : 'numeric',
          month: 'short',
          day: 'numeric',
          hour: 'numeric',
          minute: '2-digit',
          timeZone,
        })}
    </time>
  );
}

/** The name of the zone that `LocalTime` uses. */
export function LocalTimeZone(): ReactNode {
  return useSyncExternalStore(neverChanges, browserTimeZone, () => null);
}
