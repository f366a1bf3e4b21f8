import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { acceptSuggestion, dismissSuggestion } from '@/lib/problems/suggestions';
import { openTests } from '@/lib/problems/tests';

export const POST = handle(ENDPOINTS.acceptSuggestion, async ({ services, person, params }) =>
  acceptSuggestion(await openTests(services, params.slug, person), params.id),
);

export const DELETE = handle(ENDPOINTS.dismissSuggestion, async ({ services, person, params }) =>
  dismissSuggestion(await openTests(services, params.slug, person), params.id),
);
