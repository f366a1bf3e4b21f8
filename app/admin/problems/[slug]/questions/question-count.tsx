'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useFetched } from '@/app/_client/use-fetched';

/** How many questions wait for the author. The properties come later, as a worker must read the tests. */
export function QuestionCount({
  slug,
  reports,
  canInfer,
}: {
  slug: string;
  reports: number;
  canInfer: boolean;
}): ReactNode {
  const t = useTranslations('admin.questions');
  const { reply } = useFetched(
    'GET /problems/{slug}/properties',
    canInfer ? { params: { slug } } : null,
  );
  const count = reports + (reply?.items.filter(({ decision }) => decision === 'open').length ?? 0);
  return (
    count > 0 && (
      <span className="relative ml-1.5 rounded-full bg-accent/15 px-1.5 py-0.5 text-xs font-semibold text-ink tabular-nums">
        <span aria-hidden>{count}</span>
        <span className="sr-only">{t('waiting', { count })}</span>
      </span>
    )
  );
}
