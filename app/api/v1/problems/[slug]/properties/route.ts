import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { listProperties } from '@/lib/editing/properties';
import { problemOf } from '@/lib/problems/open-problem';

export const GET = handle(ENDPOINTS.listProperties, async (call) =>
  listProperties(await problemOf(call)),
);
