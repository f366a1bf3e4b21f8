import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { benchOf } from '@/lib/problems/bench';
import { readProblem } from '@/lib/problems/problems';
import { deleteProblem } from '@/lib/problems/publishing';

export const GET = handle(ENDPOINTS.readProblem, ({ services, person, locale, params }) =>
  readProblem(services, params.slug, { person, locale }),
);

export const DELETE = handle(ENDPOINTS.deleteProblem, async (call) =>
  deleteProblem(await benchOf(call)),
);
