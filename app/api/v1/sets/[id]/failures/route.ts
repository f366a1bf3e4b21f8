import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readFailures } from '@/lib/feedback/failures';
import { findSet } from '@/lib/sets/sets';

export const GET = handle(ENDPOINTS.readFailures, async ({ services, params, person, locale }) =>
  readFailures(services, await findSet(services.db, params.id), person, locale),
);
