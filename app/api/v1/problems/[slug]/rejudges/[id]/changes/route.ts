import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { benchOf } from '@/lib/problems/bench';
import { listVerdictChanges } from '@/lib/submissions/rejudges';

export const GET = handle(ENDPOINTS.listVerdictChanges, async (call) =>
  listVerdictChanges(await benchOf(call), call.params.id, call.query),
);
