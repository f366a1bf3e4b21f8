import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { watchCourseProgress } from '@/lib/course/status';

export const GET = handle(ENDPOINTS.watchCourse, ({ services }) => {
  return (signal) => watchCourseProgress(services, signal);
});
