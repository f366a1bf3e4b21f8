import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { csvResponse } from '@/lib/api/responses';
import { writeProgressCsv } from '@/lib/sets/progress';
import { findSet } from '@/lib/sets/sets';

export const GET = handle(ENDPOINTS.downloadSetProgress, async ({ services, params, locale }) => {
  const set = await findSet(services.db, params.id);
  return csvResponse(`set-${set.id}`, await writeProgressCsv(services, set, locale));
});
