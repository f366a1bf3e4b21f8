import { Clapperboard } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Fetched } from '@/app/_client/use-fetched';
import type { Replay } from '@/judge/contract/replay';
import { Button } from '../button';
import { Notice, Waiting } from '../feedback';
import { Player } from './player';

interface ReplayProps extends Fetched<Replay> {
  /** Of the picture, in pixels. */
  height: number;
  takesFocus?: boolean;
}

/** Plays what the tracer says, once it has. */
export function FetchedReplay({ reply, error, height, takesFocus }: ReplayProps): ReactNode {
  const t = useTranslations('replay');
  if (reply) return <Player replay={reply} height={height} takesFocus={takesFocus} />;
  if (error) return <Notice tone="bad">{error}</Notice>;
  return (
    <div style={{ height: height + 50 }} className="grid place-items-center">
      <Waiting>{t('loading')}</Waiting>
    </div>
  );
}

/** Stands in the place of a replay that gives the method away. */
export function SpoilerWarning({ onReveal }: { onReveal: () => void }): ReactNode {
  const t = useTranslations('replayParts');
  return (
    <div className="flex items-center justify-between gap-3">
      <p className="text-sm text-muted">{t('spoiler')}</p>
      <Button icon={Clapperboard} onClick={onReveal} className="shrink-0">
        {t('reveal')}
      </Button>
    </div>
  );
}
