'use client';

import { useRouter } from 'next/navigation';
import { useEventStream } from '../_client/use-event-stream';

export function LiveRefresh(): null {
  const router = useRouter();
  useEventStream('/leaderboard/events', () => router.refresh());
  return null;
}
