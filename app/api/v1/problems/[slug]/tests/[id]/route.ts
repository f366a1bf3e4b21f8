import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { deleteTest, openTests, readTest, updateTest } from '@/lib/problems/tests';

export const GET = handle(ENDPOINTS.readTest, async ({ services, person, params }) =>
  readTest(await openTests(services, params.slug, person), params.id),
);

export const PATCH = handle(ENDPOINTS.updateTest, async ({ services, person, params, body }) =>
  updateTest(await openTests(services, params.slug, person), params.id, body),
);

export const DELETE = handle(ENDPOINTS.deleteTest, async ({ services, person, params }) =>
  deleteTest(await openTests(services, params.slug, person), params.id),
);
