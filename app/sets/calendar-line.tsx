import { CalendarPlus } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { addressOf } from '@/lib/api/routes';
import { buttonClass } from '../_components/button';
import { LocalTimeZone } from '../_components/local-time';
import { getVisit } from '../_server/visit';

/** Names the zone of the page's times, and offers all of one's due times as a file. */
export async function CalendarLine(): Promise<ReactNode> {
  const { person, locale } = await getVisit();
  const t = await getTranslations('sets');
  return (
    <div className="flex flex-wrap items-center justify-between gap-3">
      <p className="text-sm text-muted">{t.rich('timeZone', { zone: () => <LocalTimeZone /> })}</p>
      {person && (
        <a
          download
          href={addressOf('GET /sets/calendar', {}, locale)}
          className={buttonClass('plain')}
        >
          <CalendarPlus className="size-4" />
          {t('calendar.download')}
        </a>
      )}
    </div>
  );
}
