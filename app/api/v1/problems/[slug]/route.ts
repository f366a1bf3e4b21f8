import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { problemOf } from '@/lib/problems/open-problem';
import { readProblem } from '@/lib/problems/problems';
import { deleteProblem } from '@/lib/problems/publishing';

export const GET = handle(ENDPOINTS.readProblem, ({ services, person, locale, params }) =>
  readProblem(services, params.slug, { person, locale }),
);

export const DELETE = handle(ENDPOINTS.deleteProblem, async (call) =>
  deleteProblem(await problemOf(call)),
);
