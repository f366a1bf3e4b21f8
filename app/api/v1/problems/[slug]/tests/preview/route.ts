import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { benchOf } from '@/lib/problems/bench';
import { previewTest } from '@/lib/tests/tests';

export const POST = handle(ENDPOINTS.previewTest, async (call) =>
  previewTest(await benchOf(call), call.body.input),
);
