import type { Metadata } from 'next';
import { headers } from 'next/headers';
import { notFound, redirect } from 'next/navigation';
import { getLocale, getTranslations } from 'next-intl/server';
import { cache } from 'react';
import { can, type Duty, SITE } from '@/lib/access/policy';
import { identify } from '@/lib/accounts/identify';
import type { Person } from '@/lib/accounts/person';
import { mayViewPeople } from '@/lib/accounts/visibility';
import { pageQueryIn } from '@/lib/api/request-facts';
import { isRefusal } from '@/lib/base/refusal';
import type { Messages } from '@/lib/i18n/messages';
import type { Reader } from '@/lib/problems/problems';
import { getServices, type Services } from '@/lib/services';

export interface Visit extends Reader {
  services: Services;
}

/** Who is looking at a page, and in which language. */
export const getVisit = cache(async (): Promise<Visit> => {
  // Reading the request first keeps Next from rendering the page at build time, with no services.
  const requestHeaders = await headers();
  const services = getServices();
  return { services, person: await identify(services, requestHeaders), locale: await getLocale() };
});

/** Signing in leads back to the page at `path`, with the query that it was asked for with. */
export async function askToSignIn(path: string): Promise<never> {
  redirect(`/sign-in?next=${encodeURIComponent(path + pageQueryIn(await headers()))}`);
}

/** For a page about people, which a site may keep for those who are signed in. */
export async function getPeopleVisit(path: string): Promise<Visit> {
  const visit = await getVisit();
  if (await mayViewPeople(visit.services, visit.person)) return visit;
  return askToSignIn(path);
}

/** Every admin page calls this itself: a layout's check does not run on each navigation. */
export async function getAdminVisit(path: string, duty: Duty): Promise<Visit & { person: Person }> {
  const { person, ...visit } = await getVisit();
  if (!person) return askToSignIn(path);
  if (!can(person, duty, SITE)) notFound();
  return { ...visit, person };
}

export function orNotFound<Found>(lookup: Promise<Found>): Promise<Found> {
  return lookup.catch((error: unknown) => {
    if (isRefusal(error) && error.status === 404) notFound();
    throw error;
  });
}

/** A `generateMetadata` for a page whose title is a fixed message. */
export function titled(key: keyof Messages['nav']): () => Promise<Metadata> {
  return async () => ({ title: (await getTranslations('nav'))(key) });
}

/** The same for an admin page, so that tabs and screen readers can tell them apart. */
export function titledForAdmins(
  key:
    | `nav.${keyof Messages['admin']['nav']}`
    | `problemNav.${keyof Messages['admin']['problemNav']}`
    | 'newProblem',
): () => Promise<Metadata> {
  return async () => {
    const t = await getTranslations();
    return { title: `${t(`admin.${key}`)} · ${t('nav.admin')}` };
  };
}

export type SearchParams = Promise<Partial<Record<string, string | string[]>>>;
