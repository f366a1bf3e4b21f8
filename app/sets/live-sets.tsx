'use client';

import type { ReactNode } from 'react';
import type { SetsStamp } from '@/lib/schemas';
import { useLivePage } from '../_client/use-live-page';
import { LostConnection } from '../_components/lost-connection';

/** Has the page drawn anew when sets or problems change. Read the stamp before what the page shows. */
export function LiveSets({ stamp }: SetsStamp): ReactNode {
  const isLost = useLivePage('GET /sets/events', {}, (event) => event.stamp !== stamp);
  return isLost && <LostConnection />;
}
