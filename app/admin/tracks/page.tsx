import { Route } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { EmptyState } from '@/app/_components/feedback';
import { Link } from '@/app/_components/link';
import { Page } from '@/app/_components/page';
import { getAdminVisit, titledForAdmins } from '@/app/_server/visit';
import { readCourseStatus } from '@/lib/course/status';
import { listTracks } from '@/lib/tracks/tracks';
import { CourseCard } from './course-card';
import { NewTrackButton, TrackActions } from './track-buttons';

export const generateMetadata = titledForAdmins('nav.tracks');

export default async function TracksPage(): Promise<ReactNode> {
  const visit = await getAdminVisit('/admin/tracks', 'administer');
  const t = await getTranslations();
  const status = await readCourseStatus(visit.services);
  const tracks = await listTracks(visit.services.db, visit);
  return (
    <Page title={t('tracks.title')} lead={t('admin.tracks.lead')}>
      <CourseCard status={status} />
      <NewTrackButton />
      <div className="card overflow-hidden">
        {tracks.length === 0 && <EmptyState icon={Route}>{t('admin.tracks.empty')}</EmptyState>}
        <ol className="divide-y">
          {tracks.map(({ slug, title, problems }, index) => (
            <li key={slug} className="flex flex-wrap items-center gap-x-3 px-4 py-2">
              <Link
                href={`/tracks/${slug}`}
                className="font-semibold wrap-anywhere hover:underline"
              >
                {title}
              </Link>
              <span className="text-sm text-muted">
                {t('tracks.size', { count: problems.length })}
              </span>
              <TrackActions {...{ slug, title }} position={index + 1} count={tracks.length} />
            </li>
          ))}
        </ol>
      </div>
    </Page>
  );
}
