import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { watchEditorialAccess } from '@/lib/problems/editorials';
import { findProblem } from '@/lib/problems/problems';

export const GET = handle(ENDPOINTS.watchEditorialAccess, async ({ services, person, params }) => {
  const { id } = await findProblem(services, params.slug, person);
  return (signal) => watchEditorialAccess(services, id, person, signal);
});
