import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { releaseProblem } from '@/lib/problems/release';
import { problemOf } from '@/lib/problems/open-problem';

export const PUT = handle(ENDPOINTS.releaseProblem, async (call) =>
  releaseProblem(await problemOf(call)),
);
