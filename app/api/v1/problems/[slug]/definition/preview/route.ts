import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { previewEdit } from '@/lib/editing/edit-problem';
import { problemOf } from '@/lib/problems/open-problem';

export const POST = handle(ENDPOINTS.previewEdit, async (call) =>
  previewEdit(await problemOf(call), call.body),
);
