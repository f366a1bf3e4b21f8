import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { previewInputs } from '@/lib/editing/preview-inputs';

export const POST = handle(ENDPOINTS.previewInputs, async (call) => ({
  inputs: await previewInputs(call, call.body, call.request.signal),
}));
