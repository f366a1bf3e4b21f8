import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { recordCode, stepsOf } from '@/lib/submissions/recordings';

export const POST = handle(ENDPOINTS.steps, async ({ services, person, body, locale, request }) =>
  stepsOf(await recordCode(services, person, body, locale, request.signal)),
);
