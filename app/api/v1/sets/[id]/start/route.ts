import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { startExam } from '@/lib/exams/start';
import { findSet, presentSets } from '@/lib/sets/sets';

export const POST = handle(ENDPOINTS.startExam, async ({ services, params, person, locale }) => {
  const set = await findSet(services.db, params.id);
  await startExam(services, person, set.id);
  return (await presentSets(services.db, [set], { person, locale }))[0];
});
