import type { ReactNode } from 'react';
import { readCourseProgress } from '@/lib/course/status';
import { getVisit } from '../_server/visit';
import { LoadingProgress } from './loading-progress';

/** Nothing, and no stream, unless the course is being loaded. */
export async function CourseLoading(): Promise<ReactNode> {
  const progress = await readCourseProgress((await getVisit()).services);
  return progress.waiting > 0 && <LoadingProgress initial={progress} />;
}
