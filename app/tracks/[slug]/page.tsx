import { ArrowLeft, ArrowRight, Route } from 'lucide-react';
import type { Metadata } from 'next';
import { useTranslations } from 'next-intl';
import { getTranslations } from 'next-intl/server';
import { cache, type ReactNode } from 'react';
import { Difficulty } from '@/app/_components/badges';
import { buttonClass } from '@/app/_components/button';
import { EmptyState } from '@/app/_components/feedback';
import { Link } from '@/app/_components/link';
import { Page } from '@/app/_components/page';
import { StateBadge } from '@/app/_components/state-badge';
import { SolveStatus } from '@/app/_components/verdicts/solve-status';
import { getVisit, orNotFound } from '@/app/_server/visit';
import { LiveSets } from '@/app/sets/live-sets';
import type { TrackDetail } from '@/lib/schemas';
import { readSetsStamp } from '@/lib/sets/live';
import { readTrack } from '@/lib/tracks/tracks';
import { CourseLoading } from '../course-loading';
import { TrackProgress } from '../track-progress';

interface Props {
  params: Promise<{ slug: string }>;
}

const getTrack = cache(async (slug: string) => {
  const visit = await getVisit();
  const stamp = await readSetsStamp(visit.services, visit.person);
  return { stamp, track: await orNotFound(readTrack(visit.services.db, slug, visit)) };
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: (await getTrack((await params).slug)).track.title };
}

interface Shown {
  track: TrackDetail;
  signedIn: boolean;
}

function Summary({ track: { problems, solved }, signedIn }: Shown): ReactNode {
  const t = useTranslations('tracks');
  const next = problems.find(({ status }) => status !== 'solved');
  const hasBegun = problems.some(({ status }) => status !== 'untried');
  return (
    <div className="flex flex-wrap items-center gap-x-8 gap-y-3 p-4">
      <div className="grow basis-56 text-sm">
        {signedIn ? (
          <TrackProgress solved={solved} total={problems.length} />
        ) : (
          t('size', { count: problems.length })
        )}
      </div>
      {next ? (
        <Link href={`/problems/${next.slug}`} className={buttonClass('primary')}>
          {t(hasBegun ? 'goOn' : 'begin')}
          <ArrowRight className="size-4" />
        </Link>
      ) : (
        <p className="text-sm font-medium text-good">{t('finished')}</p>
      )}
    </div>
  );
}

function Problems({ track, signedIn }: Shown): ReactNode {
  return (
    <ol className="text-sm">
      {track.problems.map(({ slug, title, state, difficulty, status }, index) => (
        <li
          key={slug}
          className="relative flex items-center gap-3 border-t px-4 py-3 hover:bg-sunken/50"
        >
          <span aria-hidden className="min-w-5 text-right text-muted tabular-nums">
            {index + 1}
          </span>
          <Link
            href={`/problems/${slug}`}
            prefetch={false}
            className="mr-auto font-semibold wrap-anywhere after:absolute after:inset-0"
          >
            {title}
          </Link>
          {state !== 'published' && <StateBadge state={state} />}
          <Difficulty difficulty={difficulty} />
          {signedIn && (
            <span className="shrink-0 sm:ml-6 sm:w-24">
              <SolveStatus status={status} />
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}

export default async function TrackPage({ params }: Props): Promise<ReactNode> {
  const { stamp, track } = await getTrack((await params).slug);
  const signedIn = (await getVisit()).person !== null;
  const t = await getTranslations('tracks');
  const back = (
    <Link href="/tracks" className="link inline-flex items-center gap-1 text-sm">
      <ArrowLeft className="size-4" />
      {t('all')}
    </Link>
  );
  return (
    <Page
      above={back}
      title={<span className="wrap-anywhere">{track.title}</span>}
      lead={track.description}
    >
      <LiveSets {...stamp} />
      <CourseLoading />
      <div className="card overflow-hidden">
        {track.problems.length === 0 ? (
          <EmptyState icon={Route}>{t('noProblems')}</EmptyState>
        ) : (
          <>
            <Summary track={track} signedIn={signedIn} />
            <Problems track={track} signedIn={signedIn} />
          </>
        )}
      </div>
    </Page>
  );
}
