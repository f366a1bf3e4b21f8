import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { problemOf } from '@/lib/problems/open-problem';
import { reorderTests } from '@/lib/test-cases/order';

export const PUT = handle(ENDPOINTS.reorderTests, async (call) =>
  reorderTests(await problemOf(call), call.body),
);
