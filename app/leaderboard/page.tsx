import { Trophy } from 'lucide-react';
import Link from 'next/link';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { pageQuery } from '@/lib/api/schemas';
import { readLeaderboard } from '@/lib/leaderboard/leaderboard';
import { listProblems } from '@/lib/problems/problems';
import { buttonClass } from '../_components/button';
import { EmptyState } from '../_components/feedback';
import { Page } from '../_components/page';
import { getVisit, type SearchParams, titled } from '../_server/visit';
import { LiveRefresh } from './live-refresh';
import { RankingTable } from './ranking-table';

export const generateMetadata = titled('leaderboard');

export default async function LeaderboardPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const { services, person, locale } = await getVisit();
  const t = await getTranslations('leaderboard');
  const { limit, cursor = 0 } = pageQuery.safeParse(await searchParams).data ?? pageQuery.parse({});
  const { items, next } = await readLeaderboard(services, { limit, cursor });
  const problems = await listProblems(services, { person: null, locale });
  return (
    <Page title={t('title')} lead={t('rule')}>
      <LiveRefresh />
      <div className="card overflow-x-auto">
        {items.length > 0 ? (
          <RankingTable rows={items} problems={problems} myName={person?.name} />
        ) : (
          <EmptyState icon={Trophy}>
            {t('empty')}
            <Link href="/" className={buttonClass('primary')}>
              {t('start')}
            </Link>
          </EmptyState>
        )}
      </div>
      <div className="flex justify-end gap-2">
        {cursor > 0 && (
          <Link href={`?cursor=${Math.max(0, cursor - limit)}`} className={buttonClass('plain')}>
            {t('previous')}
          </Link>
        )}
        {next && (
          <Link href={`?cursor=${next}`} className={buttonClass('plain')}>
            {t('next')}
          </Link>
        )}
      </div>
    </Page>
  );
}
