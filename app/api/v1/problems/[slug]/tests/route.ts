import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { sliceOf } from '@/lib/paging';
import { addTest, listTests, openTests } from '@/lib/problems/tests';

export const GET = handle(ENDPOINTS.listTests, async ({ services, person, params, query }) =>
  sliceOf(await listTests(await openTests(services, params.slug, person)), query),
);

export const POST = handle(ENDPOINTS.addTest, async ({ services, person, params, body }) =>
  addTest(await openTests(services, params.slug, person), body),
);
