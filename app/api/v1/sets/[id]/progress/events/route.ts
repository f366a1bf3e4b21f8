import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { watchProgress } from '@/lib/sets/live';
import { findSet } from '@/lib/sets/sets';

export const GET = handle(ENDPOINTS.watchSetProgress, async ({ services, params }) => {
  await findSet(services.db, params.id);
  return (signal) => watchProgress(services, signal);
});
