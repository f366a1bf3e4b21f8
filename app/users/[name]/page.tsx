import { unescape } from 'node:querystring';
import type { Metadata } from 'next';
import { getFormatter, getTranslations } from 'next-intl/server';
import { cache, type ReactNode } from 'react';
import { Notice } from '@/app/_components/feedback';
import { Link } from '@/app/_components/link';
import { Page, Section } from '@/app/_components/page';
import { getPeopleVisit, getVisit, orNotFound, type SearchParams } from '@/app/_server/visit';
import { readProfile } from '@/lib/profiles/profile';
import { TryAgainSection } from '../try-again';
import { ActivityCalendar } from './activity-calendar';
import { Figures, LanguageList, ProblemLinks } from './profile-parts';
import { TopicSection } from './topic-section';

interface Props {
  params: Promise<{ name: string }>;
  searchParams: SearchParams;
}

/** Next gives a page its parameters still escaped. */
const getProfile = cache(async (escaped: string) => {
  const visit = await getPeopleVisit(`/users/${escaped}`);
  return orNotFound(readProfile(visit.services, unescape(escaped), visit));
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: (await getProfile((await params).name)).username };
}

export default async function ProfilePage({ params, searchParams }: Props): Promise<ReactNode> {
  const profile = await getProfile((await params).name);
  const { username, createdAt, isPublic, solved, tried, languages, timeZone } = profile;
  const hidden = profile.solvedCount - solved.length;
  const { services, person } = await getVisit();
  const showsAll = (await searchParams).show === 'all';
  const latestFirst = solved.toSorted((one, other) => other.solvedAt.localeCompare(one.solvedAt));
  const t = await getTranslations('learners.profile');
  const date = (await getFormatter()).dateTime(new Date(createdAt), {
    dateStyle: 'long',
    timeZone,
  });
  const pathname = isPublic ? '/submissions' : '/admin/submissions';
  const lead = (
    <span className="flex flex-wrap gap-x-4">
      {t('joined', { date })}
      <Link href={{ pathname, query: { user: username } }} className="link">
        {t('submissions')}
      </Link>
    </span>
  );
  return (
    <Page title={username} lead={lead}>
      {!isPublic && <Notice tone="info">{t('notPublic')}</Notice>}
      <Figures {...profile} />
      {person?.name === username && <TryAgainSection searchParams={searchParams} />}
      <TopicSection {...profile} />
      <Section title={t('activity')} lead={t('activityLead', { timeZone })}>
        <ActivityCalendar {...profile} />
      </Section>
      <Section
        title={t('solvedProblems')}
        lead={
          hidden > 0 ? t('hiddenSolves', { count: hidden }) : solved.length === 0 && t('noneSolved')
        }
      >
        <ProblemLinks problems={latestFirst} showsAll={showsAll} />
      </Section>
      {tried.length > 0 && (
        <Section title={t('triedProblems')}>
          <ProblemLinks problems={tried} showsAll={showsAll} />
        </Section>
      )}
      {languages.length > 0 && (
        <Section title={t('languages')}>
          <LanguageList languages={languages} known={services.languages} />
        </Section>
      )}
    </Page>
  );
}
