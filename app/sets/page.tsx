import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { readSetsStamp } from '@/lib/sets/live';
import { IS_CURRENT, listSets } from '@/lib/sets/sets';
import { Page } from '../_components/page';
import { getVisit } from '../_server/visit';
import { CalendarLine } from './calendar-line';
import { LiveSets } from './live-sets';
import { SetCards } from './set-lists';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('boards.sets'))('title') };
}

export default async function SetsPage(): Promise<ReactNode> {
  const visit = await getVisit();
  const t = await getTranslations();
  const stamp = await readSetsStamp(visit.services, visit.person);
  const sets = await listSets(visit.services, visit, IS_CURRENT);
  return (
    <Page title={t('boards.sets.title')} lead={t('sets.lead')}>
      <LiveSets {...stamp} />
      {sets.length > 0 && <CalendarLine />}
      <SetCards sets={sets} signedIn={visit.person !== null} namesClass />
    </Page>
  );
}
