import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { watchFailures } from '@/lib/feedback/failures';
import { findSet } from '@/lib/sets/sets';

export const GET = handle(ENDPOINTS.watchFailures, async ({ services, params }) => {
  const set = await findSet(services.db, params.id);
  return (signal) => watchFailures(services, set, signal);
});
