import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readProblem } from '@/lib/problems/problems';

export const GET = handle(ENDPOINTS.readProblem, ({ services, person, locale, params }) =>
  readProblem(services, params.slug, { person, locale }),
);
