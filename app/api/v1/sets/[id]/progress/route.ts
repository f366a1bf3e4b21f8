import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readProgress } from '@/lib/sets/progress';
import { findSet } from '@/lib/sets/sets';

export const GET = handle(ENDPOINTS.readSetProgress, async ({ services, params, query, locale }) =>
  readProgress(services, await findSet(services.db, params.id), query, locale),
);
