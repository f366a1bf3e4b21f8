'use client';

import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useOptimistic, useTransition } from 'react';
import type { LeaderboardQuery } from '@/lib/schemas';
import { withQuery } from './address';

interface TrackChoiceProps {
  tracks: { slug: string; title: string }[];
  query: LeaderboardQuery;
}

export function TrackChoice({ tracks, query }: TrackChoiceProps): ReactNode {
  const t = useTranslations('boards');
  const router = useRouter();
  const [isPending, startTransition] = useTransition();
  const [shown, show] = useOptimistic(query.track ?? '');

  function choose(track: string): void {
    startTransition(() => {
      show(track);
      router.push(withQuery('/leaderboard', { ...query, track, cursor: 0 }));
    });
  }

  return (
    <select
      aria-label={t('track')}
      aria-busy={isPending}
      value={shown}
      onChange={({ target }) => choose(target.value)}
      className="field h-8 truncate py-0 sm:w-56"
    >
      <option value="">{t('wholeSite')}</option>
      {tracks.map(({ slug, title }) => (
        <option key={slug} value={slug}>
          {title}
        </option>
      ))}
    </select>
  );
}
