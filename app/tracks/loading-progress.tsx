'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { CourseProgress } from '@/lib/schemas';
import { useEventStream } from '../_client/use-event-stream';
import { ProgressBar } from '../_components/progress-bar';

export function LoadingBar({ loaded, waiting }: CourseProgress): ReactNode {
  const t = useTranslations('tracks');
  const total = loaded + waiting;
  return <ProgressBar label={t('loading', { loaded, total })} done={loaded} total={total} />;
}

export function LoadingProgress({ initial }: { initial: CourseProgress }): ReactNode {
  const [progress, setProgress] = useState(initial);
  const isLoading = progress.waiting > 0;
  // The event that ends a stream is empty.
  useEventStream('GET /course/events', isLoading ? {} : null, (event) =>
    setProgress((old) => ({ ...old, ...event })),
  );
  if (!isLoading) return null;
  return (
    <div className="card p-4">
      <LoadingBar {...progress} />
    </div>
  );
}
