import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Waiting } from '@/app/_components/feedback';
import { FetchedReplay, SpoilerWarning } from '@/app/_components/replay/replay';
import { useReplay } from '@/app/_components/replay/use-replay';
import type { ProblemDetail } from '@/lib/schemas';
import { CasePicker } from './results/case-picker';

export interface SampleReplaysProps extends Pick<ProblemDetail, 'slug' | 'samples' | 'editorial'> {
  /** The statement has a place for it, so it is unlikely to be folded away as a spoiler. */
  isPlaced: boolean;
}

export function SampleReplays({ isPlaced, editorial, ...problem }: SampleReplaysProps): ReactNode {
  const t = useTranslations();
  const [picked, setPicked] = useState<number | null>(null);
  const [isRevealed, setIsRevealed] = useState(false);
  const selected = picked ?? 0;
  const { reply, error } = useReplay(problem, problem.samples[selected].input);

  if (reply?.spoiler && !isRevealed) return <SpoilerWarning onReveal={() => setIsRevealed(true)} />;
  // That a spoiler is locked with the editorial is no fault.
  if (error && editorial === 'locked') return <p className="text-sm text-muted">{error}</p>;
  if (!reply && !error && !isPlaced && picked === null)
    return <Waiting>{t('replay.loading')}</Waiting>;
  return (
    <div className="space-y-2">
      <CasePicker
        icons={problem.samples.map(() => null)}
        nameOf={(number) => t('statement.sample', { number })}
        selected={selected}
        onSelect={setPicked}
      />
      <FetchedReplay
        key={selected}
        {...{ reply, error }}
        height={192}
        takesFocus={isRevealed && picked === null}
      />
    </div>
  );
}
