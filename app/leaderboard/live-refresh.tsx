'use client';

import { useLivePage } from '../_client/use-live-page';

export function LiveRefresh(): null {
  useLivePage('/leaderboard/events');
  return null;
}
