import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Page } from '@/app/_components/page';
import { getAdminVisit, titledForAdmins } from '@/app/_server/visit';
import { readSiteSettings } from '@/lib/admin/site-settings';
import { SettingsForm } from './settings-form';

export const generateMetadata = titledForAdmins('nav.settings');

export default async function SettingsPage(): Promise<ReactNode> {
  const visit = await getAdminVisit('/admin/settings');
  const t = await getTranslations('admin.people.settings');
  const settings = await readSiteSettings(visit.services.db);
  return (
    <Page title={t('title')}>
      <SettingsForm saved={settings} timeZones={['UTC', ...Intl.supportedValuesOf('timeZone')]} />
    </Page>
  );
}
