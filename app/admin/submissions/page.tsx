import { Inbox } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { EmptyState } from '@/app/_components/feedback';
import { Page } from '@/app/_components/page';
import { getAdminVisit, type SearchParams, titled } from '@/app/_server/visit';
import { browseSubmissions } from '@/lib/admin/submissions';
import { submissionFilters } from '@/lib/api/schemas';
import { listProblems } from '@/lib/problems/problems';
import { Pager, readQuery } from '../paging';
import { FilterForm } from './filter-form';
import { SubmissionTable } from './submission-table';

export const generateMetadata = titled('admin');

export default async function SubmissionsPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const visit = await getAdminVisit('/admin/submissions');
  const t = await getTranslations('admin.people.submissions');
  const query = await readQuery(submissionFilters, searchParams);
  const { items, next } = await browseSubmissions(visit.services, query);
  const problems = await listProblems(visit.services, visit);
  const names = {
    problem: new Map(problems.map(({ slug, title }) => [slug, title])),
    language: new Map(visit.services.languages.map(({ id, name }) => [id, name])),
  };
  return (
    <Page title={t('title')}>
      <FilterForm key={JSON.stringify(query)} filters={query} names={names} />
      <div className="card overflow-x-auto">
        {items.length > 0 ? (
          <SubmissionTable submissions={items} names={names} />
        ) : (
          <EmptyState icon={Inbox}>{t('empty')}</EmptyState>
        )}
      </div>
      <Pager query={query} next={next} />
    </Page>
  );
}
