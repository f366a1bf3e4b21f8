import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { withUpload } from '@/lib/api/upload';
import { benchOf } from '@/lib/problems/bench';
import { createBatch } from '@/lib/tests/batches';
import { stageUpload } from '@/lib/uploads/read-tests';

export const POST = handle(ENDPOINTS.stageUpload, async (call) => {
  const bench = await benchOf(call);
  return createBatch(bench, await withUpload(call, (upload) => stageUpload(bench, upload)));
});
