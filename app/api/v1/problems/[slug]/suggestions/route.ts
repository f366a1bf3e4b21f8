import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { problemOf } from '@/lib/problems/open-problem';
import { listSuggestions } from '@/lib/test-cases/suggestions';

export const GET = handle(ENDPOINTS.listSuggestions, async (call) =>
  listSuggestions(await problemOf(call), call.query),
);
