import { Inbox } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { EmptyState } from '@/app/_components/feedback';
import { Page } from '@/app/_components/page';
import { getAdminVisit, type SearchParams, titledForAdmins } from '@/app/_server/visit';
import { FilterForm } from '@/app/submissions/filter-form';
import { readNames } from '@/app/submissions/names';
import { SubmissionTable } from '@/app/submissions/submission-table';
import { submissionFilters } from '@/lib/schemas';
import { browseSubmissions } from '@/lib/submissions/browse';
import { Pager, readQuery } from '../paging';

const PATH = '/admin/submissions';

export const generateMetadata = titledForAdmins('nav.submissions');

export default async function SubmissionsPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const visit = await getAdminVisit(PATH, 'reviewWork');
  const t = await getTranslations('admin.people.submissions');
  const query = await readQuery(submissionFilters, searchParams);
  const { items, next } = await browseSubmissions(visit.services, query);
  const names = await readNames(
    visit,
    items.map(({ problem }) => problem),
  );
  return (
    <Page title={t('title')}>
      <FilterForm key={JSON.stringify(query)} path={PATH} filters={query} visit={visit} />
      <div className="card overflow-x-auto">
        {items.length > 0 ? (
          <SubmissionTable path={PATH} submissions={items} names={names} />
        ) : (
          <EmptyState icon={Inbox}>{t('empty')}</EmptyState>
        )}
      </div>
      <Pager query={query} next={next} />
    </Page>
  );
}
