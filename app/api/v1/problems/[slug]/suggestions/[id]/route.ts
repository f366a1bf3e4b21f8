import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { benchOf } from '@/lib/problems/bench';
import { acceptSuggestion, dismissSuggestion } from '@/lib/tests/suggestions';

export const POST = handle(ENDPOINTS.acceptSuggestion, async (call) =>
  acceptSuggestion(await benchOf(call), call.params.id),
);

export const DELETE = handle(ENDPOINTS.dismissSuggestion, async (call) =>
  dismissSuggestion(await benchOf(call), call.params.id),
);
