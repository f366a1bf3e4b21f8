import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Page } from '@/app/_components/page';
import { getAdminVisit } from '@/app/_server/visit';
import { ImportForm } from './import-form';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('admin.transfer'))('title') };
}

export default async function ImportPage(): Promise<ReactNode> {
  await getAdminVisit('/admin/problems/import', 'writeProblems');
  const t = await getTranslations('admin.transfer');
  return (
    <Page title={t('title')} lead={t('lead')}>
      <ImportForm />
    </Page>
  );
}
