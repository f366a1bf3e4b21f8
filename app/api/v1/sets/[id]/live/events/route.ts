import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { watchExam } from '@/lib/exams/live';
import { findExam } from '@/lib/exams/manage';

export const GET = handle(ENDPOINTS.watchExam, async ({ services, params, locale }) => {
  await findExam(services.db, params.id);
  return (signal) => watchExam(services, params.id, locale, signal);
});
