import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { sliceOf } from '@/lib/base/paging';
import { listExtensions } from '@/lib/sets/extensions';
import { findSet } from '@/lib/sets/sets';

export const GET = handle(ENDPOINTS.listExtensions, async ({ services: { db }, params, query }) =>
  sliceOf(await listExtensions(db, await findSet(db, params.id)), query),
);
