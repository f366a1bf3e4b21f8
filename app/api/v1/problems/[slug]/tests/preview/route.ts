import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { openTests, previewTest } from '@/lib/problems/tests';

export const POST = handle(ENDPOINTS.previewTest, async ({ services, person, params, body }) =>
  previewTest(await openTests(services, params.slug, person), body.input),
);
