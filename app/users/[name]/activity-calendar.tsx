import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type Activity, weeksUntil } from '@/lib/profiles/activity';

const WEEKS = 53;
const WEEKS_ON_A_PHONE = 22;

const SHADES = [
  { from: 0, colour: 'bg-line/60' },
  { from: 1, colour: 'bg-accent/35' },
  { from: 3, colour: 'bg-accent/55' },
  { from: 6, colour: 'bg-accent/75' },
  { from: 10, colour: 'bg-accent' },
];

/** A column for each week of the last year. */
export function ActivityCalendar({ today, activity }: Activity): ReactNode {
  const t = useTranslations('learners.profile');
  const format = useFormatter();
  const weeks = weeksUntil(today, WEEKS);
  const shown = activity.filter(({ date }) => date >= weeks[0][0]);
  const counts = new Map(shown.map(({ date, submissions }) => [date, submissions]));
  const summary = t('calendar', {
    count: shown.reduce((sum, { submissions }) => sum + submissions, 0),
    days: shown.length,
  });

  function day(date: string): ReactNode {
    const count = counts.get(date) ?? 0;
    const worded = format.dateTime(new Date(date), { dateStyle: 'medium', timeZone: 'UTC' });
    const shade = SHADES.findLast(({ from }) => count >= from);
    return (
      <div
        key={date}
        title={t('day', { date: worded, count })}
        className={clsx('aspect-square rounded-[3px]', shade?.colour)}
      />
    );
  }

  return (
    <div className="card space-y-3 p-4">
      <div aria-hidden className="flex gap-0.5 md:gap-[3px]">
        {weeks.map((dates, index) => {
          // The last column has no room for a word.
          const first = index < WEEKS - 1 && dates.find((date) => date.endsWith('-01'));
          return (
            <div
              key={dates[0]}
              className={clsx(
                'min-w-0 flex-1 space-y-0.5 md:space-y-[3px]',
                index < WEEKS - WEEKS_ON_A_PHONE && 'max-sm:hidden',
              )}
            >
              <div className="h-5 text-xs whitespace-nowrap text-muted">
                {first && format.dateTime(new Date(first), { month: 'short', timeZone: 'UTC' })}
              </div>
              {dates.map(day)}
            </div>
          );
        })}
      </div>
      <div className="flex flex-wrap justify-between gap-x-4 gap-y-1 text-xs text-muted">
        <p>{summary}</p>
        <div aria-hidden className="flex items-center gap-1">
          {t('fewer')}
          {SHADES.map(({ colour }) => (
            <span key={colour} className={clsx('size-3 rounded-[3px]', colour)} />
          ))}
          {t('more')}
        </div>
      </div>
    </div>
  );
}
