import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { withHelp } from '@/lib/problems/set-facts';
import { findSubmission } from '@/lib/submissions/read';
import { readTiming } from '@/lib/submissions/timing';

export const GET = handle(ENDPOINTS.readTiming, async ({ services, person, params }) => {
  const submission = await findSubmission(services, params.id, person);
  return withHelp(services.db, person, submission.problemId, 'growth', () =>
    readTiming(services, submission, person),
  );
});
