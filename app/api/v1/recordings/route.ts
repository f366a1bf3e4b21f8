import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { recordCode } from '@/lib/submissions/recordings';

export const POST = handle(ENDPOINTS.record, ({ services, person, body, locale, request }) =>
  recordCode(services, person, body, locale, request.signal),
);
