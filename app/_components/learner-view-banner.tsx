import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LearnerViewButton } from './learner-view-button';

export function LearnerViewBanner({ classId }: { classId: number }): ReactNode {
  const t = useTranslations('classes.learnerView');
  return (
    <aside
      aria-label={t('label')}
      className="flex shrink-0 items-center justify-between gap-3 border-b bg-warn/12 px-4 py-1.5 text-sm"
    >
      {t('banner')}
      <LearnerViewButton classId={classId}>{t('leave')}</LearnerViewButton>
    </aside>
  );
}
