import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { sliceOf } from '@/lib/paging';
import { listProblems } from '@/lib/problems/problems';

export const GET = handle(ENDPOINTS.listProblems, async ({ services, person, locale, query }) =>
  sliceOf(await listProblems(services, { person, locale }), query),
);
