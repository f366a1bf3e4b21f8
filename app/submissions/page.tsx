import { Inbox } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { submissionFilters } from '@/lib/schemas';
import { listRecentSubmissions } from '@/lib/submissions/recent';
import { EmptyState } from '../_components/feedback';
import { LivePage } from '../_components/live-page';
import { Page } from '../_components/page';
import { getPeopleVisit, type SearchParams, titled } from '../_server/visit';
import { Pager, readQuery } from '../admin/paging';
import { FilterForm } from './filter-form';
import { readNames } from './names';
import { SubmissionTable } from './submission-table';

const PATH = '/submissions';

export const generateMetadata = titled('submissions');

export default async function SubmissionsPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const visit = await getPeopleVisit(PATH);
  const t = await getTranslations();
  const query = await readQuery(submissionFilters, searchParams);
  const { items, next } = await listRecentSubmissions(visit.services, visit.person, query);
  const asStranger = { ...visit, person: null };
  const names = await readNames(
    asStranger,
    items.map(({ problem }) => problem),
  );
  const { limit: _limit, ...filters } = query;
  const isFiltered = Object.values(filters).some((value) => value !== undefined);
  return (
    <Page title={t('nav.submissions')} lead={t('learners.submissions.lead')}>
      <LivePage route="GET /submissions/recent/events" />
      <FilterForm key={JSON.stringify(query)} path={PATH} filters={query} visit={asStranger} />
      <div className="card overflow-x-auto">
        {items.length > 0 ? (
          <SubmissionTable path={PATH} submissions={items} names={names} />
        ) : (
          <EmptyState icon={Inbox}>
            {t(`learners.submissions.${isFiltered ? 'noMatch' : 'none'}`)}
          </EmptyState>
        )}
      </div>
      <Pager query={query} next={next} />
    </Page>
  );
}
