import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readPlacing } from '@/lib/leaderboard/placing';
import { findSubmission } from '@/lib/submissions/read';

export const GET = handle(ENDPOINTS.readPlacing, async ({ services, person, params }) =>
  readPlacing(services, await findSubmission(services, params.id, person)),
);
