import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { withUpload } from '@/lib/api/upload';
import { problemOf } from '@/lib/problems/open-problem';
import { addStaged } from '@/lib/test-cases/tests';
import { stageUpload } from '@/lib/uploads/read-tests';

export const POST = handle(ENDPOINTS.uploadTests, async (call) => {
  const opened = await problemOf(call);
  return addStaged(opened, await withUpload(call, (upload) => stageUpload(opened, upload)));
});
