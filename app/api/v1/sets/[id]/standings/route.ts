import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { sliceOf } from '@/lib/base/paging';
import { findSet } from '@/lib/sets/sets';
import { readStandings } from '@/lib/sets/standings';

export const GET = handle(
  ENDPOINTS.readSetStandings,
  async ({ services: { db }, params, person, query }) =>
    sliceOf(await readStandings(db, await findSet(db, params.id), person), query),
);
