import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useFetched } from '@/app/_client/use-fetched';
import { Notice, Waiting } from '@/app/_components/feedback';
import { Link } from '@/app/_components/link';
import { withQuery } from '@/app/leaderboard/address';
import { useAmount } from '@/app/leaderboard/use-amount';
import type { Placing, SubmissionView } from '@/lib/schemas';

function Histogram({
  measure,
  value,
  rank,
  people,
  histogram,
}: Placing['measures'][number]): ReactNode {
  const t = useTranslations('boards');
  const amountOf = useAmount();
  const { start, step, bars, own } = histogram;
  const tallest = Math.max(...bars);
  const edgeOf = (bar: number) => amountOf(measure, start + bar * step);
  return (
    <div className="space-y-1.5 text-xs text-muted tabular-nums">
      <p>
        {t(`measures.${measure}`)}{' '}
        <span className="text-sm font-bold text-ink">{amountOf(measure, value)}</span>
        <span className="block">{t('placing.place', { rank, people })}</span>
      </p>
      <div
        role="img"
        aria-label={t('placing.description')}
        className="flex h-14 items-end gap-px border-b"
      >
        {bars.map((count, bar) => (
          <span
            key={bar}
            title={t('placing.bar', { from: edgeOf(bar), count })}
            style={{ height: count && `max(4px, ${(100 * count) / tallest}%)` }}
            className={clsx('flex-1 rounded-t-xs', bar === own ? 'bg-accent' : 'bg-muted/35')}
          />
        ))}
      </div>
      <p aria-hidden className="flex justify-between">
        <span>{edgeOf(0)}</span>
        <span>{edgeOf(bars.length - 1)}+</span>
      </p>
    </div>
  );
}

export function PlacingPlots({ submission }: { submission: SubmissionView }): ReactNode {
  const t = useTranslations('boards.placing');
  const { id, problem, language, history } = submission;
  const { reply, error } = useFetched(
    'GET /submissions/{id}/placing',
    { params: { id } },
    { revision: history.length },
  );
  if (error) return <Notice tone="bad">{error}</Notice>;
  return (
    <figure aria-label={t('title')} className="card space-y-3 p-3">
      <figcaption className="flex flex-wrap items-baseline justify-between gap-x-4 text-sm">
        <span className="font-bold">{t('title')}</span>
        {reply?.hasBoard && (
          <Link
            href={withQuery(`/leaderboard/${problem}`, { language })}
            prefetch={false}
            className="link"
          >
            {t('board')}
          </Link>
        )}
      </figcaption>
      {!reply && <Waiting>{t('loading')}</Waiting>}
      <div className="grid gap-x-6 gap-y-4 @md:grid-cols-3">
        {reply?.measures.map((placed) => (
          <Histogram key={placed.measure} {...placed} />
        ))}
      </div>
    </figure>
  );
}
