import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { listSuggestions } from '@/lib/problems/suggestions';
import { openTests } from '@/lib/problems/tests';

export const GET = handle(ENDPOINTS.listSuggestions, async ({ services, person, params, query }) =>
  listSuggestions(await openTests(services, params.slug, person), query),
);
