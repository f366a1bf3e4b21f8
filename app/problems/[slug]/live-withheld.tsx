'use client';

import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useEventStream } from '@/app/_client/use-event-stream';
import type { ProblemDetail } from '@/lib/schemas';

/** Has the page drawn anew when help closes or opens. The editor and the results keep their state. */
export function LiveWithheld({
  slug,
  withheld,
}: Pick<ProblemDetail, 'slug' | 'withheld'>): ReactNode {
  const router = useRouter();
  useEventStream('GET /problems/{slug}/withheld/events', { params: { slug } }, (event) => {
    // An empty event only ends the stream.
    if (event.withheld && JSON.stringify(event.withheld) !== JSON.stringify(withheld))
      router.refresh();
  });
  return null;
}
