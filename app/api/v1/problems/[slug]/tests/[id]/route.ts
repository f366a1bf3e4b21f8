import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { benchOf } from '@/lib/problems/bench';
import { findTest, readTest } from '@/lib/tests/read';
import { deleteTest, updateTest } from '@/lib/tests/tests';

export const GET = handle(ENDPOINTS.readTest, async (call) =>
  readTest(await benchOf(call), call.params.id, call.query),
);

export const PATCH = handle(ENDPOINTS.updateTest, async (call) => {
  const test = await updateTest(await benchOf(call), call.params.id, call.body);
  call.subject.test = test.name;
  return test;
});

export const DELETE = handle(ENDPOINTS.deleteTest, async (call) => {
  const bench = await benchOf(call);
  call.subject.test = findTest(bench.version.tests, call.params.id).name;
  await deleteTest(bench, call.params.id);
});
