import { getFormatter, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { problemsSeenBy } from '@/lib/access/filters';
import { addressOf } from '@/lib/api/routes';
import { viewFor } from '@/lib/leaderboard/board';
import { readLeaderboard } from '@/lib/leaderboard/leaderboard';
import { leaderboardQuery, PERIODS } from '@/lib/schemas';
import { Page } from '../_components/page';
import { getPeopleVisit, type SearchParams, titled } from '../_server/visit';
import { readQuery } from '../admin/paging';
import { withQuery } from './address';
import { Choices, CsvLink, NameSearch } from './controls';
import { RankingTable } from './ranking-table';

export const generateMetadata = titled('leaderboard');

/** Cells are most of the cost of this page, so with many problems it has fewer people. */
const MOST_CELLS = 800;
const FEWEST_ROWS = 10;

export default async function LeaderboardPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const { services, person, locale } = await getPeopleVisit('/leaderboard');
  const t = await getTranslations('boards');
  const format = await getFormatter();
  const asked = await readQuery(leaderboardQuery, searchParams);
  const columns = await services.db.problem.count({ where: problemsSeenBy(null) });
  const rows = Math.max(FEWEST_ROWS, Math.floor(MOST_CELLS / columns));
  const query = { ...asked, limit: Math.min(asked.limit, rows) };
  const { period, search } = query;
  const board = await viewFor(await readLeaderboard(services, query, { person, locale }), person);
  const { since, timeZone } = board;
  const day = since && format.dateTime(new Date(since), { dateStyle: 'full', timeZone });
  const periods = PERIODS.map((each) => ({
    href: withQuery('/leaderboard', { period: each, search }),
    name: t(`periods.${each}`),
    isChosen: each === period,
  }));
  return (
    <Page title={t('title')} lead={`${t('rule')} ${day ? t('since', { day, timeZone }) : ''}`}>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <Choices label={t('period')} choices={periods} />
        <div className="flex min-w-0 gap-2">
          <NameSearch action="/leaderboard" search={search}>
            <input type="hidden" name="period" value={period} />
          </NameSearch>
          <CsvLink href={addressOf('GET /leaderboard/csv', { query: { period } }, locale)} />
        </div>
      </div>
      <RankingTable key={person?.id} renderedJson={JSON.stringify(board)} query={query} />
    </Page>
  );
}
