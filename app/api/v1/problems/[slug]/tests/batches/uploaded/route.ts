import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { withUpload } from '@/lib/api/upload';
import { problemOf } from '@/lib/problems/open-problem';
import { createBatch } from '@/lib/test-cases/batches';
import { stageUpload } from '@/lib/uploads/read-tests';

export const POST = handle(ENDPOINTS.stageUpload, async (call) => {
  const opened = await problemOf(call);
  return createBatch(opened, await withUpload(call, (upload) => stageUpload(opened, upload)));
});
