import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { problemOf } from '@/lib/problems/open-problem';
import { acceptSuggestion, dismissSuggestion } from '@/lib/test-cases/suggestions';

export const POST = handle(ENDPOINTS.acceptSuggestion, async (call) =>
  acceptSuggestion(await problemOf(call), call.params.id),
);

export const DELETE = handle(ENDPOINTS.dismissSuggestion, async (call) =>
  dismissSuggestion(await problemOf(call), call.params.id),
);
