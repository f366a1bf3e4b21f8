'use client';

import './progress-table.css';
import { UserSearch } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { EmptyState } from '@/app/_components/feedback';
import { LocalTime } from '@/app/_components/local-time';
import { ProblemColumn, useCells } from '@/app/leaderboard/cells';
import { BoardFoot, NameCell } from '@/app/leaderboard/rows';
import type { PeopleQuery, SetProgress } from '@/lib/schemas';

interface ProgressTableProps {
  path: string;
  query: PeopleQuery;
  progress: SetProgress;
}

export function ProgressTable({ path, query, progress }: ProgressTableProps): ReactNode {
  const t = useTranslations();
  const drawCells = useCells(progress.items, progress.problems);
  const { items, problems, people, next } = progress;
  return (
    <div className="card">
      {items.length === 0 ? (
        <EmptyState icon={UserSearch}>
          {t(people > 0 ? 'boards.nobody' : 'admin.sets.noLearners')}
        </EmptyState>
      ) : (
        <div
          role="region"
          aria-label={t('admin.sets.table')}
          tabIndex={0}
          className="overflow-x-auto rounded-t-xl"
        >
          <table className="data-table progress-table tabular-nums">
            <thead>
              <tr>
                <th className="sticky left-0 w-full bg-surface">{t('boards.name')}</th>
                <th className="text-right">{t('admin.sets.inTime')}</th>
                <th className="text-right">{t('boards.states.late')}</th>
                {problems.map(({ slug, title, solved }) => (
                  <ProblemColumn
                    key={slug}
                    href={`/problems/${slug}`}
                    title={title}
                    note={`${solved} / ${people}`}
                  />
                ))}
              </tr>
            </thead>
            <tbody>
              {items.map(({ username, solved, late, extendedTo, cells }) => (
                <tr key={username} className="bg-surface">
                  <NameCell name={username}>
                    {extendedTo && (
                      <span className="block text-xs font-normal text-muted">
                        {t.rich('admin.sets.extendedTo', {
                          time: () => <LocalTime iso={extendedTo} />,
                        })}
                      </span>
                    )}
                  </NameCell>
                  <td className="text-right font-semibold">{solved}</td>
                  <td className="text-right text-muted">{late}</td>
                  {drawCells(cells)}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      <BoardFoot path={path} query={query} next={next}>
        {t('boards.people', { people })}
      </BoardFoot>
    </div>
  );
}
