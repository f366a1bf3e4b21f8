import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { ProblemDetail } from '@/lib/schemas';
import { Dialog } from '../dialog';
import { FetchedReplay, SpoilerWarning } from './replay';
import { useReplay } from './use-replay';

interface ReplayDialogProps {
  problem: ProblemDetail;
  input: string;
  onClose: () => void;
}

export function ReplayDialog({ problem, input, onClose }: ReplayDialogProps): ReactNode {
  const t = useTranslations('replay');
  const fetched = useReplay(problem, input);
  const [isRevealed, setIsRevealed] = useState(problem.editorial === 'open');
  return (
    <Dialog wide title={t('title')} description={t('lead')} onClose={onClose}>
      {fetched.reply?.spoiler && !isRevealed ? (
        <SpoilerWarning onReveal={() => setIsRevealed(true)} />
      ) : (
        <FetchedReplay {...fetched} height={384} takesFocus />
      )}
    </Dialog>
  );
}
