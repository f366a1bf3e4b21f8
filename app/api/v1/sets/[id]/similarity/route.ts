import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { findSet } from '@/lib/sets/sets';
import { readSimilarity } from '@/lib/similarity/report';

export const GET = handle(ENDPOINTS.readSimilarity, async ({ services, params, person, query }) =>
  readSimilarity(services, await findSet(services.db, params.id), person, query),
);
