import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { titledForAdmins } from '@/app/_server/visit';
import { readStrength } from '@/lib/quality/strength';
import { openPart, ProblemPage, type ProblemPageProps } from '../problem-page';
import { StrengthView } from './strength-view';

export const generateMetadata = titledForAdmins('problemNav.strength');

export default async function StrengthPage(props: ProblemPageProps): Promise<ReactNode> {
  const open = await openPart(props, 'strength');
  const t = await getTranslations('admin.strength');
  return (
    <ProblemPage open={open}>
      <p className="max-w-3xl text-muted">{t('lead')}</p>
      <StrengthView problem={open.problem} {...await readStrength(open.opened)} />
    </ProblemPage>
  );
}
