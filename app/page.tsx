import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { listProblems } from '@/lib/problems/problems';
import { listSets } from '@/lib/sets/sets';
import { Page } from './_components/page';
import { getVisit } from './_server/visit';
import { ProblemTable } from './problem-table';
import { RunningSets } from './sets/running-sets';

export default async function ProblemsPage(): Promise<ReactNode> {
  const visit = await getVisit();
  const t = await getTranslations('problems');
  const problems = await listProblems(visit.services, visit);
  const sets = await listSets(visit.services, visit);
  const published = problems.filter(({ state }) => state === 'published');
  const solved = published.filter(({ status }) => status === 'solved').length;
  return (
    <Page
      title={t('title')}
      lead={visit.person ? t('progress', { solved, total: published.length }) : t('welcome')}
    >
      <RunningSets sets={sets} signedIn={visit.person !== null} />
      <ProblemTable problems={problems} sets={sets} />
    </Page>
  );
}
