'use client';

import { Trophy, UserSearch } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Leaderboard, LeaderboardQuery } from '@/lib/schemas';
import { buttonClass } from '../_components/button';
import { EmptyState } from '../_components/feedback';
import { Link } from '../_components/link';
import { LostConnection } from '../_components/lost-connection';
import { Legend } from './cells';
import { ColumnKey, PointsTable } from './points-table';
import { BoardFoot } from './rows';
import { useLiveBoard } from './use-live-board';

function Ranking({ board, query }: { board: Leaderboard; query: LeaderboardQuery }): ReactNode {
  const t = useTranslations('boards');
  const { items, mine, people, next, since, problems, track } = board;
  if (people === 0) {
    return (
      <div className="card">
        <EmptyState icon={Trophy}>
          {t(track ? 'emptyTrack' : 'empty', { period: query.period })}
          <Link href={track ? `/tracks/${track.slug}` : '/'} className={buttonClass('primary')}>
            {t('start')}
          </Link>
        </EmptyState>
      </div>
    );
  }
  return (
    <>
      <div className="card">
        {items.length > 0 ? (
          <PointsTable board={board} />
        ) : (
          <EmptyState icon={UserSearch}>{t('nobody')}</EmptyState>
        )}
        <BoardFoot path="/leaderboard" query={query} next={next}>
          {mine
            ? t('myPoints', { rank: mine.rank, people, points: mine.points })
            : t('people', { people })}
        </BoardFoot>
      </div>
      {items.length > 0 && problems.length > 0 && (
        <div className="space-y-2">
          <ColumnKey problems={problems} />
          <Legend states={since ? ['solved', 'earlier', 'tried'] : ['solved', 'tried']} />
          <p className="text-xs text-muted">{t('speedHint')}</p>
        </div>
      )}
    </>
  );
}

interface RankingTableProps {
  renderedJson: string;
  query: LeaderboardQuery;
  /** The page's own choice, so it is in no address. */
  columns: number;
}

export function RankingTable({ renderedJson, query, columns }: RankingTableProps): ReactNode {
  const { board, isLost } = useLiveBoard(
    'GET /leaderboard/events',
    { query: { ...query, columns } },
    renderedJson,
  );
  return (
    <>
      {isLost && <LostConnection />}
      <Ranking board={board} query={query} />
    </>
  );
}
