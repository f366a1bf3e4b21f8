import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readPlacing } from '@/lib/leaderboard/placing';
import { requireHelp } from '@/lib/problems/set-facts';
import { findSubmission } from '@/lib/submissions/read';

export const GET = handle(ENDPOINTS.readPlacing, async ({ services, person, params }) => {
  const submission = await findSubmission(services, params.id, person);
  await requireHelp(services.db, person, submission.problemId, 'results');
  return readPlacing(services, submission);
});
