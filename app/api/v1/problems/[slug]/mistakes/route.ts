import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { problemOf } from '@/lib/problems/open-problem';
import { countMistakes } from '@/lib/quality/mistakes';

export const GET = handle(ENDPOINTS.readMistakes, async (call) =>
  countMistakes(await problemOf(call)),
);
