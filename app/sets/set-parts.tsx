import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ProblemSet } from '@/lib/schemas';
import { LocalTime } from '../_components/local-time';
import { ProgressBar } from '../_components/progress-bar';

export function SetTimes({ set: { phase, opensAt, dueAt } }: { set: ProblemSet }): ReactNode {
  const t = useTranslations('boards.sets');
  const at = (key: 'opens' | 'due' | 'wasDue', iso: string) =>
    t.rich(key, { time: () => <LocalTime iso={iso} /> });
  return (
    <span
      className={clsx(
        'text-sm',
        phase === 'open' && dueAt ? 'font-medium text-warn' : 'text-muted',
      )}
    >
      {phase === 'scheduled' && <>{at('opens', opensAt)} · </>}
      {dueAt ? at(phase === 'due' ? 'wasDue' : 'due', dueAt) : t('neverDue')}
    </span>
  );
}

export function OwnProgress({ set: { problems } }: { set: ProblemSet }): ReactNode {
  const t = useTranslations('boards.sets');
  const count = (wanted: string) => problems.filter(({ status }) => status === wanted).length;
  const [late, total] = [count('late'), problems.length];
  const done = count('solved') + late;
  return <ProgressBar label={t('progress', { done, total, late })} done={done} total={total} />;
}
