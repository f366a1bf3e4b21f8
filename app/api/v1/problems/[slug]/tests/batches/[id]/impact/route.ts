import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { problemOf } from '@/lib/problems/open-problem';
import { measureImpact } from '@/lib/quality/impact';
import { readBatch } from '@/lib/test-cases/batches';

export const POST = handle(ENDPOINTS.measureImpact, async (call) => {
  const opened = await problemOf(call);
  return measureImpact(opened, (await readBatch(opened, call.params.id)).tests);
});
