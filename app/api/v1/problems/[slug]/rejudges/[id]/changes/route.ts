import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { problemOf } from '@/lib/problems/open-problem';
import { listVerdictChanges } from '@/lib/submissions/rejudges';

export const GET = handle(ENDPOINTS.listVerdictChanges, async (call) =>
  listVerdictChanges(await problemOf(call), call.params.id, call.query),
);
