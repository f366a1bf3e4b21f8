import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { problemsSeenBy } from '@/lib/access/filters';
import { summarise } from '@/lib/problems/problems';
import { readSetsStamp } from '@/lib/sets/live';
import { listSets } from '@/lib/sets/sets';
import { Page, Section } from './_components/page';
import { getVisit, type SearchParams } from './_server/visit';
import { NextStep } from './next-step';
import { ProblemBrowser } from './problem-browser';
import { LiveSets } from './sets/live-sets';
import { RunningSets } from './sets/running-sets';
import { Welcome } from './welcome';

export default async function ProblemsPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const visit = await getVisit();
  const t = await getTranslations('problems');
  const stamp = await readSetsStamp(visit.services, visit.person);
  const problems = await summarise(visit.services, problemsSeenBy(visit.person), visit);
  const sets = await listSets(visit.services, visit);
  const published = problems.filter(({ state }) => state === 'published');
  const lists = (
    <>
      <LiveSets {...stamp} />
      <RunningSets sets={sets} signedIn={visit.person !== null} />
      <ProblemBrowser searchParams={searchParams} sets={sets} />
    </>
  );
  if (visit.person) {
    return (
      <Page title={t('title')}>
        <NextStep problems={published} />
        {lists}
      </Page>
    );
  }
  const start = published.find(({ difficulty }) => difficulty === 'easy') ?? published.at(0);
  return (
    <div className="mx-auto max-w-5xl space-y-12 px-4 py-8 sm:py-14">
      <Welcome start={start?.slug} />
      <Section title={t('title')}>{lists}</Section>
    </div>
  );
}
