import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Page } from '@/app/_components/page';
import { getAdminVisit, titledForAdmins } from '@/app/_server/visit';
import { listLanguages } from '@/lib/problems/languages';
import { ProblemEditor } from '../[slug]/edit/problem-editor';

export const generateMetadata = titledForAdmins('newProblem');

export default async function NewProblemPage(): Promise<ReactNode> {
  const { services, locale } = await getAdminVisit('/admin/problems/new', 'writeProblems');
  const t = await getTranslations('admin');
  const languages = listLanguages(services, locale).map(({ id, name, available }) => ({
    id,
    name,
    available,
  }));
  return (
    <Page title={t('newProblem')} lead={t('edit.newLead')}>
      <ProblemEditor stored={null} languages={languages} />
    </Page>
  );
}
