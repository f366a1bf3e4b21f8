import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { runAsTask } from '@/lib/api/run-as-task';
import { problemOf } from '@/lib/problems/open-problem';

export const POST = handle(ENDPOINTS.writeSuite, async (call) => {
  const { slug, problemId } = await problemOf(call);
  return runAsTask(call, { kind: 'writeSuite', problemId, input: { slug } });
});
