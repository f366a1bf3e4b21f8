import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { openWork } from '@/lib/feedback/access';
import { watchDiscussion } from '@/lib/feedback/discussion';

export const GET = handle(ENDPOINTS.watchThreads, async ({ services, params, person }) => {
  const { submission } = await openWork(services, params.id, person);
  return (signal) => watchDiscussion(services, submission.id, person, signal);
});
