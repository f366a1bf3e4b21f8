import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { problemOf } from '@/lib/problems/open-problem';
import { measureStrength, readStrength } from '@/lib/quality/strength';

export const GET = handle(ENDPOINTS.readStrength, async (call) =>
  readStrength(await problemOf(call)),
);

export const POST = handle(ENDPOINTS.measureStrength, async (call) =>
  measureStrength(await problemOf(call)),
);
