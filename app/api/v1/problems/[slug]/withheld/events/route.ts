import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { findProblem } from '@/lib/problems/problems';
import { watchWithheld } from '@/lib/problems/withheld';

export const GET = handle(ENDPOINTS.watchWithheld, async ({ services, person, params }) => {
  const { id } = await findProblem(services, params.slug, person);
  return (signal) => watchWithheld(services, id, person, signal);
});
