import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ProblemDetail } from '@/lib/schemas';
import { Dialog } from '../dialog';
import { FetchedReplay } from './replay';

interface ReplayDialogProps {
  problem: ProblemDetail;
  input: string;
  onClose: () => void;
}

export function ReplayDialog({ problem, input, onClose }: ReplayDialogProps): ReactNode {
  const t = useTranslations('replay');
  return (
    <Dialog wide title={t('title')} description={t('lead')} onClose={onClose}>
      <FetchedReplay problem={problem} input={input} height={384} takesFocus />
    </Dialog>
  );
}
