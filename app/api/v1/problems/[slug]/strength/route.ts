import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { runAsTask } from '@/lib/api/run-as-task';
import { problemOf } from '@/lib/problems/open-problem';
import { readStrength } from '@/lib/quality/strength';

export const GET = handle(ENDPOINTS.readStrength, async (call) =>
  readStrength(await problemOf(call)),
);

export const POST = handle(ENDPOINTS.measureStrength, async (call) => {
  const { slug, problemId } = await problemOf(call);
  return runAsTask(call, { kind: 'measureStrength', problemId, input: { slug } });
});
