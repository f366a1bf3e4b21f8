import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { benchOf } from '@/lib/problems/bench';
import { listRejudges } from '@/lib/submissions/rejudges';

export const GET = handle(ENDPOINTS.listRejudges, async (call) =>
  listRejudges(await benchOf(call), call.query),
);
