import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { readSetsStamp } from '@/lib/sets/live';
import { listSets } from '@/lib/sets/sets';
import { Page, Section } from './_components/page';
import { getVisit, type SearchParams } from './_server/visit';
import { NextStep } from './next-step';
import { ProblemBrowser } from './problem-browser';
import { LiveSets } from './sets/live-sets';
import { RunningSets } from './sets/running-sets';
import { CourseLoading } from './tracks/course-loading';
import { TryAgainReminder } from './users/try-again';
import { Welcome } from './welcome';

export default async function ProblemsPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const visit = await getVisit();
  const t = await getTranslations('problems');
  const stamp = await readSetsStamp(visit.services, visit.person);
  const sets = await listSets(visit.services, visit);
  const lists = (
    <>
      <LiveSets {...stamp} />
      <CourseLoading />
      <RunningSets sets={sets} signedIn={visit.person !== null} />
      <ProblemBrowser searchParams={searchParams} sets={sets} />
    </>
  );
  if (visit.person) {
    return (
      <Page title={t('title')}>
        <NextStep />
        <TryAgainReminder />
        {lists}
      </Page>
    );
  }
  return (
    <div className="mx-auto max-w-5xl space-y-12 px-4 py-8 sm:py-14">
      <Welcome />
      <Section title={t('title')}>{lists}</Section>
    </div>
  );
}
