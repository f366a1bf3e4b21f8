// A few problems have a column each, by title or by number. Of many, it counts solves by difficulty.
import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Leaderboard } from '@/lib/schemas';
import { DIFFICULTIES } from '@/lib/schemas/problem-choices';
import { Difficulty } from '../_components/badges';
import { LocalTime } from '../_components/local-time';
import { ProblemColumn, useCells } from './cells';
import { RankedRow, withOwnRow } from './rows';

const MOST_TITLES = 5;
const MOST_COLUMNS_BESIDE_TIME = 12;

type Columns = Pick<Leaderboard, 'problems'>;

function ProblemColumns({ problems }: Columns): ReactNode {
  const format = useFormatter();
  return problems.map(({ slug, title, points }, index) => {
    const href = `/leaderboard/${slug}`;
    if (problems.length <= MOST_TITLES)
      return <ProblemColumn key={slug} href={href} title={title} note={format.number(points)} />;
    return (
      <th key={slug} scope="col" className="text-center">
        <a
          href={href}
          title={title}
          aria-label={`${index + 1}. ${title}`}
          className="block min-w-6 text-accent hover:underline"
        >
          {index + 1}
        </a>
      </th>
    );
  });
}

/** What numbered columns stand for. */
export function ColumnKey({ problems }: Columns): ReactNode {
  const t = useTranslations('boards');
  if (problems.length <= MOST_TITLES) return null;
  return (
    <ol aria-label={t('columnKey')} className="columns-2 gap-4 pb-2 text-sm md:columns-4">
      {problems.map(({ slug, title }, index) => (
        <li key={slug} className="flex break-inside-avoid gap-2 py-0.5">
          <span className="w-5 shrink-0 text-right text-muted tabular-nums">{index + 1}</span>
          <a href={`/leaderboard/${slug}`} className="link min-w-0 wrap-anywhere">
            {title}
          </a>
        </li>
      ))}
    </ol>
  );
}

export function PointsTable({ board }: { board: Leaderboard }): ReactNode {
  const t = useTranslations('boards');
  const format = useFormatter();
  const { problems, mine } = board;
  const rows = withOwnRow(board);
  const drawCells = useCells(rows);
  const difficulties = problems.length > 0 ? [] : DIFFICULTIES;
  const showsTime = problems.length <= MOST_COLUMNS_BESIDE_TIME;
  return (
    <div
      role="region"
      aria-label={t('title')}
      tabIndex={0}
      className="relative overflow-x-auto rounded-t-xl"
    >
      <table
        className={clsx(
          'data-table',
          problems.length > MOST_TITLES &&
            '[&_.text-center]:px-0.5 [&_.text-center]:text-xs [&_.text-center]:[word-spacing:-0.15em] [&_.text-center:last-child]:pr-2',
        )}
      >
        <thead>
          <tr>
            <th className="w-14">{t('rank')}</th>
            <th className="sticky left-0 w-full bg-surface">{t('name')}</th>
            <th className="text-right">{t('points')}</th>
            <th className="text-right">{t('solved')}</th>
            {difficulties.map((difficulty) => (
              <th key={difficulty} className="text-right max-sm:hidden">
                <Difficulty difficulty={difficulty} />
              </th>
            ))}
            {showsTime && <th className="max-md:hidden">{t('reached')}</th>}
            <ProblemColumns problems={problems} />
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <RankedRow
              key={row.username ?? index}
              row={row}
              isMine={row.username === mine?.username}
            >
              <td className="text-right font-semibold">{format.number(row.points)}</td>
              <td className="text-right">{format.number(row.solved)}</td>
              {difficulties.map((difficulty) => (
                <td key={difficulty} className="text-right text-muted max-sm:hidden">
                  {format.number(row.byDifficulty[difficulty])}
                </td>
              ))}
              {showsTime && (
                <td className="min-w-36 text-muted max-md:hidden">
                  <LocalTime iso={row.reachedAt} />
                </td>
              )}
              {drawCells(row.cells)}
            </RankedRow>
          ))}
        </tbody>
      </table>
    </div>
  );
}
