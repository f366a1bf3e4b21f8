import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { problemOf } from '@/lib/problems/open-problem';
import { createBatch } from '@/lib/test-cases/batches';
import { planGeneration } from '@/lib/test-cases/generate';
import { stageTests } from '@/lib/test-cases/staging';

export const POST = handle(ENDPOINTS.generateTests, async (call) => {
  const opened = await problemOf(call);
  const planned = planGeneration(opened.version, call.body);
  return createBatch(opened, await stageTests(opened, planned, planned.length));
});
