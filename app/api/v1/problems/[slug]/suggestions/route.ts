import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { benchOf } from '@/lib/problems/bench';
import { listSuggestions } from '@/lib/tests/suggestions';

export const GET = handle(ENDPOINTS.listSuggestions, async (call) =>
  listSuggestions(await benchOf(call), call.query),
);
