import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { titledForAdmins } from '@/app/_server/visit';
import { openPart, ProblemPage, type ProblemPageProps } from '../problem-page';
import { Properties } from './properties';
import { Reports } from './reports';

export const generateMetadata = titledForAdmins('problemNav.questions');

export default async function QuestionsPage(props: ProblemPageProps): Promise<ReactNode> {
  const open = await openPart(props, 'questions');
  const t = await getTranslations('admin.questions');
  return (
    <ProblemPage open={open}>
      <p className="max-w-3xl text-muted">{t('lead')}</p>
      <Properties slug={open.problem.slug} />
      <Reports problem={open.problem} />
    </ProblemPage>
  );
}
