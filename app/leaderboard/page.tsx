import { getFormatter, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { addressOf } from '@/lib/api/routes';
import { viewFor } from '@/lib/leaderboard/board';
import { readLeaderboard } from '@/lib/leaderboard/leaderboard';
import { listTrackTitles } from '@/lib/problems/list';
import { leaderboardQuery, PERIODS } from '@/lib/schemas';
import { Link } from '../_components/link';
import { Page } from '../_components/page';
import { getPeopleVisit, orNotFound, type SearchParams, titled } from '../_server/visit';
import { readQuery } from '../admin/paging';
import { withQuery } from './address';
import { Choices, CsvLink, NameSearch } from './controls';
import { RankingTable } from './ranking-table';
import { TrackChoice } from './track-choice';

export const generateMetadata = titled('leaderboard');

/** So many narrow columns fit the page. */
const COLUMNS = 20;

export default async function LeaderboardPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const { services, person, locale } = await getPeopleVisit('/leaderboard');
  const t = await getTranslations('boards');
  const format = await getFormatter();
  const query = await readQuery(leaderboardQuery.omit({ columns: true }), searchParams);
  const { period, search, track } = query;
  const reading = readLeaderboard(services, { ...query, columns: COLUMNS }, { person, locale });
  const board = await viewFor(await orNotFound(reading), person);
  const tracks = await listTrackTitles(services.db, { person: null, locale });
  const { since, timeZone, problemCount } = board;
  const day = since && format.dateTime(new Date(since), { dateStyle: 'full', timeZone });
  const rules = [
    t('rule'),
    track && t('inTrack', { count: problemCount }),
    day && t('since', { day, timeZone }),
  ];
  const periods = PERIODS.map((each) => ({
    href: withQuery('/leaderboard', { track, period: each, search }),
    name: t(`periods.${each}`),
    isChosen: each === period,
  }));
  return (
    <Page
      title={t('title')}
      lead={
        <>
          {rules.filter(Boolean).join(' ')}{' '}
          <Link
            href={withQuery('/leaderboard/by/problem', { track })}
            prefetch={false}
            className="link whitespace-nowrap underline"
          >
            {t('byProblem')}
          </Link>
        </>
      }
    >
      <div className="flex flex-wrap items-center gap-3">
        {tracks.length > 0 && <TrackChoice tracks={tracks} query={query} />}
        <Choices label={t('period')} choices={periods} />
        <div className="flex min-w-0 gap-2 sm:ml-auto">
          <NameSearch action="/leaderboard" search={search}>
            {track && <input type="hidden" name="track" value={track} />}
            <input type="hidden" name="period" value={period} />
          </NameSearch>
          <CsvLink href={addressOf('GET /leaderboard/csv', { query: { period, track } }, locale)} />
        </div>
      </div>
      <RankingTable
        key={person?.id}
        renderedJson={JSON.stringify(board)}
        query={query}
        columns={COLUMNS}
      />
    </Page>
  );
}
