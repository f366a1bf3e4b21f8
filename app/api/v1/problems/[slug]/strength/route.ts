import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { benchOf } from '@/lib/problems/bench';
import { measureStrength, readStrength } from '@/lib/tests/strength';

export const GET = handle(ENDPOINTS.readStrength, async (call) =>
  readStrength(await benchOf(call)),
);

export const POST = handle(ENDPOINTS.measureStrength, async (call) =>
  measureStrength(await benchOf(call)),
);
