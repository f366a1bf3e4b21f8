import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Notice } from '@/app/_components/feedback';
import { Link } from '@/app/_components/link';
import { getVisit } from '@/app/_server/visit';
import { CourseLoading } from '@/app/tracks/course-loading';
import { readCourseStatus } from '@/lib/course/status';

/** For the admins' first page: what of the course is loading, has failed or could be added. */
export async function CourseNotice(): Promise<ReactNode> {
  const t = await getTranslations('admin.tracks.course');
  const { failed, offered } = await readCourseStatus((await getVisit()).services);
  const link = (
    <Link href="/admin/tracks" className="link underline">
      {t('title')}
    </Link>
  );
  return (
    <>
      <CourseLoading />
      {failed.length > 0 && (
        <Notice tone="bad">
          {t('failed', { count: failed.length })} {link}
        </Notice>
      )}
      {offered.problems > 0 && (
        <p className="text-sm text-muted">
          {link}: {t('available', { count: offered.problems })}
        </p>
      )}
    </>
  );
}
