import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { retryFailed } from '@/lib/course/request';
import { readCourseStatus } from '@/lib/course/status';

export const POST = handle(ENDPOINTS.retryCourse, async ({ services }) => {
  await retryFailed(services);
  return readCourseStatus(services);
});
