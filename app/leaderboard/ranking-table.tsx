'use client';

import { Trophy, UserSearch } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Leaderboard, LeaderboardQuery } from '@/lib/schemas';
import { buttonClass } from '../_components/button';
import { EmptyState } from '../_components/feedback';
import { Link } from '../_components/link';
import { LocalTime } from '../_components/local-time';
import { LostConnection } from '../_components/lost-connection';
import { Legend, ProblemColumn, useCells } from './cells';
import { BoardFoot, RankedRow, withOwnRow } from './rows';
import { useLiveBoard } from './use-live-board';

function Table({ board }: { board: Leaderboard }): ReactNode {
  const t = useTranslations('boards');
  const format = useFormatter();
  const rows = withOwnRow(board);
  const drawCells = useCells(rows);
  return (
    <div
      role="region"
      aria-label={t('title')}
      tabIndex={0}
      className="relative overflow-x-auto rounded-t-xl"
    >
      <table className="data-table">
        <thead>
          <tr>
            <th className="w-14">{t('rank')}</th>
            <th className="sticky left-0 w-full bg-surface">{t('name')}</th>
            <th className="text-right">{t('points')}</th>
            <th className="text-right">{t('solved')}</th>
            <th>{t('reached')}</th>
            {board.problems.map(({ slug, title, points }) => (
              <ProblemColumn
                key={slug}
                href={`/leaderboard/${slug}`}
                title={title}
                note={format.number(points)}
              />
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <RankedRow
              key={row.username ?? index}
              row={row}
              isMine={row.username === board.mine?.username}
            >
              <td className="text-right font-semibold">{format.number(row.points)}</td>
              <td className="text-right">{row.solved}</td>
              <td className="min-w-36 text-muted">
                <LocalTime iso={row.reachedAt} />
              </td>
              {drawCells(row.cells)}
            </RankedRow>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Ranking({ board, query }: { board: Leaderboard; query: LeaderboardQuery }): ReactNode {
  const t = useTranslations('boards');
  const { items, mine, people, next, since } = board;
  if (people === 0) {
    return (
      <div className="card">
        <EmptyState icon={Trophy}>
          {t('empty', { period: query.period })}
          <Link href="/" className={buttonClass('primary')}>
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
          <Table board={board} />
        ) : (
          <EmptyState icon={UserSearch}>{t('nobody')}</EmptyState>
        )}
        <BoardFoot path="/leaderboard" query={query} next={next}>
          {mine
            ? t('myPoints', { rank: mine.rank, people, points: mine.points })
            : t('people', { people })}
        </BoardFoot>
      </div>
      {items.length > 0 && (
        <div className="space-y-1">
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
}

export function RankingTable({ renderedJson, query }: RankingTableProps): ReactNode {
  const { board, isLost } = useLiveBoard('GET /leaderboard/events', { query }, renderedJson);
  return (
    <>
      {isLost && <LostConnection />}
      <Ranking board={board} query={query} />
    </>
  );
}
