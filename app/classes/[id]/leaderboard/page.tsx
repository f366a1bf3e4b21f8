import { Trophy } from 'lucide-react';
import { getFormatter, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { EmptyState } from '@/app/_components/feedback';
import { LocalTime } from '@/app/_components/local-time';
import { type ClassPageProps, getClassVisit, titledInClass } from '@/app/_server/class-visit';
import type { SearchParams } from '@/app/_server/visit';
import { readQuery } from '@/app/admin/paging';
import { BoardFoot, RankedRow, withOwnRow } from '@/app/leaderboard/rows';
import { readClassBoard } from '@/lib/classes/board';
import { pageQuery } from '@/lib/schemas';

export const generateMetadata = titledInClass('leaderboard');

export default async function ClassBoardPage({
  params,
  searchParams,
}: ClassPageProps & { searchParams: SearchParams }): Promise<ReactNode> {
  const { id } = await params;
  const path = `/classes/${id}/leaderboard`;
  const { services, person, classroom } = await getClassVisit(path, id, 'attendClass');
  const query = await readQuery(pageQuery, searchParams);
  const board = await readClassBoard(services.db, classroom.id, person, query);
  const { mine, people, next } = board;
  const t = await getTranslations('boards');
  const own = await getTranslations('classes.board');
  const format = await getFormatter();
  return (
    <>
      <p className="text-sm text-muted">{own('rule')}</p>
      <div className="card">
        {people === 0 ? (
          <EmptyState icon={Trophy}>{own('empty')}</EmptyState>
        ) : (
          <>
            <table className="data-table overflow-hidden rounded-t-xl">
              <thead>
                <tr>
                  <th className="w-14">{t('rank')}</th>
                  <th className="w-full">{t('name')}</th>
                  <th className="text-right">{t('points')}</th>
                  <th className="text-right">{t('solved')}</th>
                  <th className="max-sm:hidden">{t('reached')}</th>
                </tr>
              </thead>
              <tbody>
                {withOwnRow(board).map((row) => (
                  <RankedRow key={row.rank} row={row} isMine={row.rank === mine?.rank}>
                    <td className="text-right font-semibold">{format.number(row.points)}</td>
                    <td className="text-right">{row.solved}</td>
                    <td className="min-w-36 text-muted max-sm:hidden">
                      <LocalTime iso={row.reachedAt} />
                    </td>
                  </RankedRow>
                ))}
              </tbody>
            </table>
            <BoardFoot path={path} query={query} next={next}>
              {mine
                ? t('myPoints', { rank: mine.rank, people, points: mine.points })
                : t('people', { people })}
            </BoardFoot>
          </>
        )}
      </div>
    </>
  );
}
