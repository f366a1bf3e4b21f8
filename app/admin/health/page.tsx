import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { LivePage } from '@/app/_components/live-page';
import { Page, Section } from '@/app/_components/page';
import { getAdminVisit, titledForAdmins } from '@/app/_server/visit';
import { readHealthDetails } from '@/lib/operations/health-details';
import { DiskList } from './disk-list';
import { ErrorList } from './error-list';
import { QueueTable } from './queue-table';
import { WorkerList } from './worker-list';

export const generateMetadata = titledForAdmins('nav.health');

export default async function HealthPage(): Promise<ReactNode> {
  const visit = await getAdminVisit('/admin/health', 'administer');
  const t = await getTranslations('admin.people.health');
  const { queue, workers, disks, errors } = await readHealthDetails(visit.services, visit.locale);
  return (
    <Page title={t('title')} lead={t('lead')}>
      <LivePage route="GET /health/events" />
      <Section title={t('queue')}>
        <QueueTable queue={queue} />
      </Section>
      <Section title={t('workers')}>
        <WorkerList workers={workers} known={visit.services.languages} />
      </Section>
      <Section title={t('disks.title')}>
        <DiskList disks={disks} />
      </Section>
      <Section title={t('errors')} lead={t('errorsLead')}>
        <ErrorList errors={errors} />
      </Section>
    </Page>
  );
}
