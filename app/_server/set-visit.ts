import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import { cache } from 'react';
import { can } from '@/lib/access/policy';
import type { ClassDuty } from '@/lib/access/set-rules';
import type { Person } from '@/lib/accounts/person';
import type { Messages } from '@/lib/i18n/messages';
import type { ProblemSet } from '@/lib/schemas';
import { lookUpSet, presentSets, type StoredSet } from '@/lib/sets/sets';
import { askToSignIn, getVisit, type Visit } from './visit';

export interface SetPageProps {
  params: Promise<{ id: string }>;
}

interface SeenSet {
  /** As the API gives it to this visitor. */
  set: ProblemSet;
  stored: StoredSet;
}

export interface SetVisit extends Visit, SeenSet {
  person: Person;
}

/** Null alike for a set that does not exist and for one that is hidden from the visitor. */
export const getSeenSet = cache(async (id: string): Promise<SeenSet | null> => {
  const visit = await getVisit();
  const stored = await lookUpSet(visit.services.db, id);
  if (!stored || !can(visit.person, 'seeSet', { set: stored, now: new Date() })) return null;
  const [set] = await presentSets(visit.services.db, [stored], visit);
  return { set, stored };
});

/** Every staff page of a set calls this itself: a layout's check does not run on each navigation. */
export async function getSetVisit(path: string, id: string, duty: ClassDuty): Promise<SetVisit> {
  const { person, ...visit } = await getVisit();
  if (!person) return askToSignIn(path);
  const seen = await getSeenSet(id);
  if (!seen || !can(person, duty, seen.set)) notFound();
  return { ...visit, ...seen, person };
}

/** A `generateMetadata` for one of a set's tabs. */
export function titledInSet(
  tab: keyof Messages['sets']['tabs'],
): (props: SetPageProps) => Promise<Metadata> {
  return async ({ params }) => {
    const seen = await getSeenSet((await params).id);
    const t = await getTranslations('sets.tabs');
    return { title: seen ? `${t(tab)} · ${seen.set.title}` : t(tab) };
  };
}
