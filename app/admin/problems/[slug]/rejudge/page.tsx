import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { titledForAdmins } from '@/app/_server/visit';
import { countOutdated } from '@/lib/submissions/outdated';
import { listRejudges } from '@/lib/submissions/rejudges';
import { openPart, ProblemPage, type ProblemPageProps } from '../problem-page';
import { Rejudges } from './rejudges';

export const generateMetadata = titledForAdmins('problemNav.rejudge');

export default async function RejudgePage(props: ProblemPageProps): Promise<ReactNode> {
  const open = await openPart(props, 'rejudge');
  const t = await getTranslations('admin.rejudge');
  const { items } = await listRejudges(open.opened, { limit: 20 });
  return (
    <ProblemPage open={open}>
      <p className="max-w-3xl text-muted">{t('lead')}</p>
      <Rejudges
        problem={open.problem}
        outdated={await countOutdated(open.opened)}
        rejudges={items}
      />
    </ProblemPage>
  );
}
