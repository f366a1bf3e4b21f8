import { Route } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import type { TrackSummary } from '@/lib/schemas';
import { readSetsStamp } from '@/lib/sets/live';
import { listTracks } from '@/lib/tracks/tracks';
import { EmptyState } from '../_components/feedback';
import { Link } from '../_components/link';
import { Page } from '../_components/page';
import { getVisit, titled } from '../_server/visit';
import { LiveSets } from '../sets/live-sets';
import { CourseLoading } from './course-loading';
import { TrackProgress } from './track-progress';

export const generateMetadata = titled('tracks');

function TrackCard({ track, signedIn }: { track: TrackSummary; signedIn: boolean }): ReactNode {
  const t = useTranslations('tracks');
  const { slug, title, description, problems, solved } = track;
  return (
    <li className="card relative flex min-w-0 flex-col gap-2 p-4 hover:bg-sunken/50">
      <h2 className="text-lg font-bold wrap-anywhere">
        <Link href={`/tracks/${slug}`} className="after:absolute after:inset-0">
          {title}
        </Link>
      </h2>
      <p className="mb-2 grow text-sm wrap-anywhere text-muted">{description}</p>
      {signedIn ? (
        <TrackProgress solved={solved} total={problems.length} />
      ) : (
        <p className="text-sm font-medium">{t('size', { count: problems.length })}</p>
      )}
    </li>
  );
}

export default async function TracksPage(): Promise<ReactNode> {
  const visit = await getVisit();
  const t = await getTranslations('tracks');
  const stamp = await readSetsStamp(visit.services, visit.person);
  const tracks = await listTracks(visit.services.db, visit);
  return (
    <Page title={t('title')} lead={t('lead')}>
      <LiveSets {...stamp} />
      <CourseLoading />
      {tracks.length === 0 ? (
        <div className="card">
          <EmptyState icon={Route}>
            {t('empty')}
            <Link href="/" className="link">
              {t('toList')}
            </Link>
          </EmptyState>
        </div>
      ) : (
        <ol className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
          {tracks.map((track) => (
            <TrackCard key={track.slug} track={track} signedIn={visit.person !== null} />
          ))}
        </ol>
      )}
    </Page>
  );
}
