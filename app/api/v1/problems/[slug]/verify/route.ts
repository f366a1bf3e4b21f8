import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { problemOf } from '@/lib/problems/open-problem';
import { runChecks } from '@/lib/problems/publishing';

export const POST = handle(ENDPOINTS.verifyProblem, async (call) =>
  runChecks(await problemOf(call)),
);
