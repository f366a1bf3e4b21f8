import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { withUpload } from '@/lib/api/upload';
import { benchOf } from '@/lib/problems/bench';
import { addStaged } from '@/lib/tests/tests';
import { stageUpload } from '@/lib/uploads/read-tests';

export const POST = handle(ENDPOINTS.uploadTests, async (call) => {
  const bench = await benchOf(call);
  return addStaged(bench, await withUpload(call, (upload) => stageUpload(bench, upload)));
});
