'use client';

import { useLivePage } from '../_client/use-live-page';

/** Has the page drawn anew after each event: by default, of anyone's submissions. */
export function LivePage({ events = '/submissions/recent/events' }: { events?: string }): null {
  useLivePage(events);
  return null;
}
