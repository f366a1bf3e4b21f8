import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { problemOf } from '@/lib/problems/open-problem';
import { releaseProblem } from '@/lib/problems/release';

export const PUT = handle(ENDPOINTS.releaseProblem, async (call) =>
  releaseProblem(await problemOf(call)),
);
