import { Search, UserSearch } from 'lucide-react';
import Form from 'next/form';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { buttonClass } from '@/app/_components/button';
import { EmptyState } from '@/app/_components/feedback';
import { Page } from '@/app/_components/page';
import { getAdminVisit, type SearchParams, titledForAdmins } from '@/app/_server/visit';
import { listPeople } from '@/lib/accounts/people';
import { peopleQuery } from '@/lib/schemas';
import { Pager, readQuery } from '../paging';
import { EnrolButton } from './enrol-button';
import { PeopleTable } from './people-table';

export const generateMetadata = titledForAdmins('nav.people');

export default async function PeoplePage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const visit = await getAdminVisit('/admin/people', 'managePeople');
  const t = await getTranslations('admin.people.accounts');
  const query = await readQuery(peopleQuery, searchParams);
  const { items, next } = await listPeople(visit.services, query);
  return (
    <Page title={t('title')} lead={t('lead')}>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <Form action="/admin/people" role="search" className="flex items-center gap-2">
          <input
            key={query.search}
            type="search"
            name="search"
            defaultValue={query.search}
            maxLength={80}
            aria-label={t('name')}
            placeholder={t('name')}
            className="field h-8"
          />
          <button className={buttonClass('plain')}>
            <Search className="size-4" />
            {t('search')}
          </button>
        </Form>
        <EnrolButton />
      </div>
      <div className="card">
        {items.length > 0 ? (
          <PeopleTable people={items} myName={visit.person.name} />
        ) : (
          <EmptyState icon={UserSearch}>{t('empty')}</EmptyState>
        )}
      </div>
      <Pager query={query} next={next} />
    </Page>
  );
}
