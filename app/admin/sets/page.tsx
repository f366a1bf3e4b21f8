import { ListChecks } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { EmptyState } from '@/app/_components/feedback';
import { Link } from '@/app/_components/link';
import { Page } from '@/app/_components/page';
import { getAdminVisit, titledForAdmins } from '@/app/_server/visit';
import { LiveSets } from '@/app/sets/live-sets';
import { SetTimes } from '@/app/sets/set-parts';
import { can, SITE } from '@/lib/access/policy';
import { readSetsStamp } from '@/lib/sets/live';
import { listSets } from '@/lib/sets/sets';
import { EditSetButton } from './set-buttons';

export const generateMetadata = titledForAdmins('nav.sets');

export default async function SetsPage(): Promise<ReactNode> {
  const visit = await getAdminVisit('/admin/sets', 'reviewWork');
  const t = await getTranslations('admin.sets');
  const stamp = await readSetsStamp(visit.services, visit.person);
  const sets = await listSets(visit.services, visit);
  return (
    <Page title={t('title')} lead={t('lead')}>
      <LiveSets {...stamp} />
      {can(visit.person, 'manageSets', SITE) && <EditSetButton />}
      <div className="card overflow-hidden">
        {sets.length === 0 && <EmptyState icon={ListChecks}>{t('empty')}</EmptyState>}
        <ul className="divide-y">
          {sets.map((set) => (
            <li
              key={set.id}
              className="relative flex flex-wrap items-baseline gap-x-3 px-4 py-3 hover:bg-sunken/50"
            >
              <Link
                href={`/admin/sets/${set.id}`}
                className="font-semibold wrap-anywhere after:absolute after:inset-0"
              >
                {set.title}
              </Link>
              <span className="mr-auto text-sm text-muted">
                {t('size', { count: set.problems.length })}
              </span>
              <SetTimes set={set} />
            </li>
          ))}
        </ul>
      </div>
    </Page>
  );
}
