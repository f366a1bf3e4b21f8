import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';
import { useFetched } from '@/app/_client/use-fetched';
import type { Replay } from '@/judge/contract/replay';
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
  const body = useMemo(() => (sample ? undefined : { input }), [sample, input]);
  const path = `/problems/${slug}/${sample ? `samples/${sample}/trace` : 'traces'}`;
  const { reply, error } = useFetched<Replay>(path, { body });
  if (reply) return <Player replay={reply} height={height} takesFocus={takesFocus} />;
  if (error) return <Notice tone="bad">{error}</Notice>;
  return (
    <div style={{ height: height + 50 }} className="grid place-items-center">
      <Waiting>{t('loading')}</Waiting>
    </div>
  );
}
