import { countMistakes } from '@/lib/admin/mistakes';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { benchOf } from '@/lib/problems/bench';

export const GET = handle(ENDPOINTS.readMistakes, async (call) =>
  countMistakes(await benchOf(call)),
);
