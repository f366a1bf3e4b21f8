import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { markNoticesRead } from '@/lib/feedback/inbox';

export const POST = handle(ENDPOINTS.markNoticesRead, ({ services, person, body }) =>
  markNoticesRead(services, person, body.comments),
);
