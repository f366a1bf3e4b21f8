import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { benchOf } from '@/lib/problems/bench';
import { createBatch } from '@/lib/tests/batches';
import { planGeneration } from '@/lib/tests/generate';
import { stageTests } from '@/lib/tests/staging';

export const POST = handle(ENDPOINTS.generateTests, async (call) => {
  const bench = await benchOf(call);
  const planned = planGeneration(bench.version, call.body);
  return createBatch(bench, await stageTests(bench, planned, planned.length));
});
