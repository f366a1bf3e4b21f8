import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ProgressBar } from '../_components/progress-bar';

export function TrackProgress({ solved, total }: { solved: number; total: number }): ReactNode {
  const t = useTranslations('tracks');
  return <ProgressBar label={t('progress', { solved, total })} done={solved} total={total} />;
}
