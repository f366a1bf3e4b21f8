import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { benchOf } from '@/lib/problems/bench';
import { readBatch } from '@/lib/tests/batches';
import { measureImpact } from '@/lib/tests/impact';

export const POST = handle(ENDPOINTS.measureImpact, async (call) => {
  const bench = await benchOf(call);
  return measureImpact(bench, (await readBatch(bench, call.params.id)).tests);
});
