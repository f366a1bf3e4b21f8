import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { requestCourse } from '@/lib/course/request';
import { readCourseStatus } from '@/lib/course/status';

export const GET = handle(ENDPOINTS.readCourse, ({ services }) => readCourseStatus(services));

export const POST = handle(ENDPOINTS.requestCourse, async ({ services }) => {
  await requestCourse(services);
  return readCourseStatus(services);
});
