import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Page } from '@/app/_components/page';
import { getAdminVisit, titledForAdmins } from '@/app/_server/visit';
import { EditSet } from '@/app/sets/form/edit-set';
import { LiveSets } from '@/app/sets/live-sets';
import { StaffSetList } from '@/app/sets/set-lists';
import { readSetsStamp } from '@/lib/sets/live';
import { listSets } from '@/lib/sets/sets';

export const generateMetadata = titledForAdmins('nav.sets');

export default async function SetsPage(): Promise<ReactNode> {
  const visit = await getAdminVisit('/admin/sets', 'reviewWork');
  const t = await getTranslations('admin.sets');
  const stamp = await readSetsStamp(visit.services, visit.person);
  const sets = await listSets(visit.services, visit, { classId: null });
  return (
    <Page title={t('title')} lead={t('lead')}>
      <LiveSets {...stamp} />
      <EditSet classId={null} />
      <StaffSetList sets={sets} />
    </Page>
  );
}
