import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { benchOf } from '@/lib/problems/bench';
import { createBatch } from '@/lib/tests/batches';
import { stageTests } from '@/lib/tests/staging';
import { toGiven } from '@/lib/tests/tests';

export const POST = handle(ENDPOINTS.stageTest, async (call) => {
  const bench = await benchOf(call);
  return createBatch(bench, await stageTests(bench, [toGiven(call.body)], 1));
});
