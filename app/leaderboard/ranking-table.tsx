import clsx from 'clsx';
import { Check } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { LeaderboardRow } from '@/lib/api/schemas';
import { Chip } from '../_components/badges';
import { LocalTime } from '../_components/local-time';

interface RankingTableProps {
  rows: LeaderboardRow[];
  problems: { slug: string; title: string }[];
  myName: string | undefined;
}

export function RankingTable({ rows, problems, myName }: RankingTableProps): ReactNode {
  const t = useTranslations('leaderboard');
  return (
    <table className="data-table">
      <thead>
        <tr>
          <th className="w-14">{t('rank')}</th>
          <th className="w-full">{t('name')}</th>
          {problems.map(({ slug, title }) => (
            <th key={slug} className="text-center max-lg:hidden">
              {title}
            </th>
          ))}
          <th className="text-right">{t('solved')}</th>
          <th className="text-right">{t('points')}</th>
          <th className="text-right max-sm:hidden">{t('reached')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr
            key={row.username}
            className={clsx('tabular-nums', row.username === myName && 'bg-accent/6')}
          >
            <td className={clsx('font-bold', row.rank <= 3 ? 'text-accent' : 'text-muted')}>
              {row.rank}
            </td>
            <th scope="row" className="font-semibold wrap-anywhere">
              {row.username} {row.username === myName && <Chip>{t('you')}</Chip>}
            </th>
            {problems.map(({ slug }) => (
              <td key={slug} className="max-lg:hidden">
                {row.problems.includes(slug) && (
                  <Check role="img" aria-label={t('solved')} className="mx-auto size-4 text-good" />
                )}
              </td>
            ))}
            <td className="text-right">{row.solved}</td>
            <td className="text-right font-semibold">{row.points}</td>
            <td className="text-right text-muted max-sm:hidden">
              {row.reachedAt && <LocalTime iso={row.reachedAt} />}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
