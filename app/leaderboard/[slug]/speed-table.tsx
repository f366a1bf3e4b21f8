'use client';

import { Gauge } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { EmptyState } from '@/app/_components/feedback';
import { LocalTime } from '@/app/_components/local-time';
import { LostConnection } from '@/app/_components/lost-connection';
import { addressOf } from '@/lib/api/routes';
import type { SpeedQuery } from '@/lib/schemas';
import { MEASURES } from '@/lib/schemas/measures';
import { withQuery } from '../address';
import { Choices, CsvLink } from '../controls';
import { BoardFoot, EditorialMark, RankedRow, withOwnRow } from '../rows';
import { useAmount } from '../use-amount';
import { useLiveBoard } from '../use-live-board';

interface SpeedTableProps {
  slug: string;
  renderedJson: string;
  query: SpeedQuery;
  languageNames: Record<string, string>;
}

export function SpeedTable({
  slug,
  renderedJson,
  query,
  languageNames,
}: SpeedTableProps): ReactNode {
  const t = useTranslations('boards');
  const amountOf = useAmount();
  const locale = useLocale();
  const path = `/leaderboard/${slug}`;
  const params = { slug };
  // With no language the server picks the most used, which can change. The first one shown stays.
  const [kept, keep] = useState(query.language);
  const { board, isLost } = useLiveBoard(
    'GET /problems/{slug}/board/events',
    { params, query: { ...query, language: kept } },
    renderedJson,
  );
  if (!kept && board.languages.length > 0) keep(board.language);
  const { items, mine, people, next, language, measure } = board;
  const measures = MEASURES.map((each) => ({
    href: withQuery(path, { language: kept, measure: each }),
    name: t(`boards.${each}`),
    isChosen: each === measure,
  }));
  const languages = board.languages.map(({ id }) => ({
    href: withQuery(path, { language: id, measure }),
    name: languageNames[id],
    isChosen: id === language,
  }));
  return (
    <div className="space-y-3">
      {isLost && <LostConnection />}
      <Choices label={t('measure')} choices={measures} />
      {languages.length > 0 && (
        <div className="flex items-start justify-between gap-3">
          <Choices label={t('language')} choices={languages} />
          <CsvLink
            href={addressOf(
              'GET /problems/{slug}/board/csv',
              { params, query: { language, measure } },
              locale,
            )}
          />
        </div>
      )}
      <div className="card">
        {items.length === 0 && <EmptyState icon={Gauge}>{t('noResults')}</EmptyState>}
        {items.length > 0 && (
          <table className="data-table">
            <thead>
              <tr>
                <th className="w-14">{t('rank')}</th>
                <th className="w-full">{t('name')}</th>
                <th className="text-right">{t(`measures.${measure}`)}</th>
                <th className="text-right max-sm:hidden">{t('submitted')}</th>
              </tr>
            </thead>
            <tbody>
              {withOwnRow(board).map((row, index) => (
                <RankedRow
                  key={row.username ?? index}
                  row={row}
                  isMine={row.username === mine?.username}
                >
                  <td className="text-right font-semibold whitespace-nowrap">
                    {row.afterEditorial && <EditorialMark />} {amountOf(measure, row.value)}
                  </td>
                  <td className="min-w-40 text-right text-muted max-sm:hidden">
                    <LocalTime iso={row.submittedAt} />
                  </td>
                </RankedRow>
              ))}
            </tbody>
          </table>
        )}
        {people > 0 && (
          <BoardFoot path={path} query={{ ...query, language }} next={next}>
            {mine
              ? t('myResult', { rank: mine.rank, people, amount: amountOf(measure, mine.value) })
              : t('people', { people })}
          </BoardFoot>
        )}
      </div>
    </div>
  );
}
