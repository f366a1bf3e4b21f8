import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { sliceOf } from '@/lib/paging';
import { benchOf } from '@/lib/problems/bench';
import { listTests } from '@/lib/tests/read';
import { addTest } from '@/lib/tests/tests';

export const GET = handle(ENDPOINTS.listTests, async (call) =>
  sliceOf(await listTests(await benchOf(call)), call.query),
);

export const POST = handle(ENDPOINTS.addTest, async (call) => {
  const test = await addTest(await benchOf(call), call.body);
  call.subject.test = test.name;
  return test;
});
