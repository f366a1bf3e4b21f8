import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { problemOf } from '@/lib/problems/open-problem';
import { restoreTest } from '@/lib/test-cases/deletions';

export const POST = handle(ENDPOINTS.restoreTest, async (call) => {
  const test = await restoreTest(await problemOf(call), call.params.id);
  call.subject.test = test.name;
  return test;
});
