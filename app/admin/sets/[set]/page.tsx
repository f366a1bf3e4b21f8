import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Notice } from '@/app/_components/feedback';
import { Link } from '@/app/_components/link';
import { LivePage } from '@/app/_components/live-page';
import { Page } from '@/app/_components/page';
import { getAdminVisit, orNotFound, type SearchParams, titledForAdmins } from '@/app/_server/visit';
import { Legend } from '@/app/leaderboard/cells';
import { CsvLink, NameSearch } from '@/app/leaderboard/controls';
import { SetTimes } from '@/app/sets/set-parts';
import { problemsSeenBy } from '@/lib/access/filters';
import { can, SITE } from '@/lib/access/policy';
import { addressOf } from '@/lib/api/routes';
import { listHeadings } from '@/lib/problems/problems';
import { peopleQuery } from '@/lib/schemas';
import { readProgress } from '@/lib/sets/progress';
import { findSet, presentSets } from '@/lib/sets/sets';
import { readQuery } from '../../paging';
import { DeleteSetButton, EditSetButton } from '../set-buttons';
import { ProgressTable } from './progress-table';

export const generateMetadata = titledForAdmins('nav.sets');

interface Props {
  params: Promise<{ set: string }>;
  searchParams: SearchParams;
}

export default async function SetPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { set: id } = await params;
  const path = `/admin/sets/${id}`;
  const visit = await getAdminVisit(path, 'reviewWork');
  const { services, person, locale } = visit;
  const t = await getTranslations('admin.sets');
  const stored = await orNotFound(findSet(services.db, id));
  const [set] = await presentSets(services.db, [stored], visit);
  const query = await readQuery(peopleQuery, searchParams);
  const unpublished = set.problems.filter(({ state }) => state !== 'published');
  const isOfSet = { sets: { some: { setId: set.id } } };
  const seenEarly =
    set.phase === 'scheduled'
      ? await listHeadings(services.db, { ...isOfSet, ...problemsSeenBy(null) }, locale)
      : [];
  return (
    <Page
      above={
        <Link href="/admin/sets" className="link text-sm">
          {t('title')}
        </Link>
      }
      title={<span className="wrap-anywhere">{set.title}</span>}
      lead={<SetTimes set={set} />}
    >
      <LivePage route="GET /sets/{id}/progress/events" params={{ id }} />
      {unpublished.length > 0 && (
        <Notice tone="info">
          {t('unpublished', { titles: unpublished.map(({ title }) => title).join(', ') })}
        </Notice>
      )}
      {seenEarly.length > 0 && (
        <Notice tone="info">
          {t('seenEarly', { titles: seenEarly.map(({ title }) => title).join(', ') })}
        </Notice>
      )}
      <div className="flex flex-wrap items-center justify-between gap-3">
        <NameSearch action={path} search={query.search} />
        <div className="flex flex-wrap gap-2">
          <CsvLink href={addressOf('GET /sets/{id}/progress/csv', { params: { id } }, locale)} />
          {can(person, 'manageSets', SITE) && (
            <>
              <EditSetButton set={set} />
              <DeleteSetButton set={set} />
            </>
          )}
        </div>
      </div>
      <ProgressTable
        path={path}
        query={query}
        progress={await readProgress(services, stored, query, locale)}
      />
      <div className="space-y-1">
        <Legend states={['solved', 'late', 'tried']} />
        <p className="text-xs text-muted">{t('legend')}</p>
      </div>
    </Page>
  );
}
