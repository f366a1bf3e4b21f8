import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useFetched } from '@/app/_client/use-fetched';
import { Notice, Waiting } from '../feedback';
import { Player } from './player';

interface ReplayProps {
  problem: { slug: string; samples: { input: string }[] };
  input: string;
  /** Of the picture, in pixels. */
  height: number;
  takesFocus?: boolean;
}

/** Asks the problem's tracer about an input, and plays what it says. */
export function FetchedReplay({
  problem: { slug, samples },
  input,
  height,
  takesFocus,
}: ReplayProps): ReactNode {
  const t = useTranslations('replay');
  // A sample has a route of its own, which needs no account.
  const sample = samples.findIndex((each) => each.input.trim() === input.trim()) + 1;
  const ofSample = useFetched(
    'GET /problems/{slug}/samples/{number}/trace',
    sample ? { params: { slug, number: sample } } : null,
  );
  const ofInput = useFetched(
    'POST /problems/{slug}/traces',
    sample ? null : { params: { slug }, body: { input } },
  );
  const { reply, error } = sample ? ofSample : ofInput;
  if (reply) return <Player replay={reply} height={height} takesFocus={takesFocus} />;
  if (error) return <Notice tone="bad">{error}</Notice>;
  return (
    <div style={{ height: height + 50 }} className="grid place-items-center">
      <Waiting>{t('loading')}</Waiting>
    </div>
  );
}
