import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { problemOf } from '@/lib/problems/open-problem';
import { startRejudge } from '@/lib/submissions/rejudges';

export const POST = handle(ENDPOINTS.rejudge, async (call) => {
  const rejudge = await startRejudge(await problemOf(call), call.body);
  call.subject.count = `${rejudge.pending + rejudge.done}`;
  return rejudge;
});
