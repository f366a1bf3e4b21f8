import { useRouter } from 'next/navigation';
import { useLocale } from 'next-intl';
import { useState } from 'react';
import { useEventStream } from '../_client/use-event-stream';
import { type BoardQuery, withQuery } from './address';

/** Events carry the board itself, as rendering the page anew would cost the server far more. */
export function useLiveBoard<View extends { items: unknown[] }>(
  path: string,
  query: BoardQuery,
  rendered: View,
): View {
  const router = useRouter();
  const lang = useLocale();
  const [latest, setLatest] = useState({ view: rendered, replaces: rendered });
  useEventStream(withQuery(`${path}/events`, { ...query, lang }), (json) => {
    const view = JSON.parse(json) as View | { items?: never };
    if (view.items) setLatest({ view, replaces: rendered });
    else router.refresh();
  });
  return latest.replaces === rendered ? latest.view : rendered;
}
