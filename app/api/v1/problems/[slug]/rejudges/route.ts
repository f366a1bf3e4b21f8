import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { problemOf } from '@/lib/problems/open-problem';
import { listRejudges } from '@/lib/submissions/rejudges';

export const GET = handle(ENDPOINTS.listRejudges, async (call) =>
  listRejudges(await problemOf(call), call.query),
);
