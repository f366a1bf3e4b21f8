import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Step } from '../_client/use-progress-request';
import { Waiting } from './feedback';
import { ProgressBar } from './progress-bar';

/** A long task of an admin's: a spinner until it reports, and then a bar. */
export function StepProgress({ label, step }: { label: string; step: Step | null }): ReactNode {
  const t = useTranslations('admin.progress');
  if (!step || step.total === 0) return <Waiting>{label}</Waiting>;
  const { phase, done, total } = step;
  const text =
    phase === 'sending'
      ? t('sending', { share: done / total })
      : t('working', { label, done, total });
  return <ProgressBar label={text} done={done} total={total} />;
}
