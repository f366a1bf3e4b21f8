import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { runAsTask } from '@/lib/api/run-as-task';
import { problemOf } from '@/lib/problems/open-problem';

export const PUT = handle(ENDPOINTS.changeState, async (call) => {
  const { slug, problemId, version } = await problemOf(call);
  return runAsTask(call, {
    kind: 'changeState',
    problemId,
    input: { ...call.body, slug, version: version.number },
  });
});
