import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { benchOf } from '@/lib/problems/bench';
import { previewEdit } from '@/lib/problems/definitions';

export const POST = handle(ENDPOINTS.previewEdit, async (call) =>
  previewEdit(await benchOf(call), call.body),
);
