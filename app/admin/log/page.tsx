import { ScrollText } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { EmptyState } from '@/app/_components/feedback';
import { LocalTime } from '@/app/_components/local-time';
import { Page } from '@/app/_components/page';
import { getAdminVisit, type SearchParams, titledForAdmins } from '@/app/_server/visit';
import { listAdminActions } from '@/lib/audit/action-log';
import { pageQuery } from '@/lib/schemas';
import { Pager, readQuery } from '../paging';

export const generateMetadata = titledForAdmins('nav.log');

export default async function LogPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const visit = await getAdminVisit('/admin/log', 'administer');
  const t = await getTranslations('admin.people.log');
  const query = await readQuery(pageQuery, searchParams);
  const { items, next } = await listAdminActions(visit.services, query, visit.locale);
  return (
    <Page title={t('title')} lead={t('lead')}>
      <div className="card">
        {items.length === 0 && <EmptyState icon={ScrollText}>{t('empty')}</EmptyState>}
        <ol className="divide-y text-sm">
          {items.map(({ id, createdAt, sentence }) => (
            <li key={id} className="gap-4 px-4 py-2.5 sm:flex">
              <div className="min-w-36 shrink-0 text-muted">
                <LocalTime iso={createdAt} />
              </div>
              <p className="min-w-0 wrap-anywhere">{sentence}</p>
            </li>
          ))}
        </ol>
      </div>
      <Pager query={query} next={next} />
    </Page>
  );
}
