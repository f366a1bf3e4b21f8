import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { watchInbox } from '@/lib/feedback/inbox';

export const GET = handle(
  ENDPOINTS.watchInbox,
  ({ services, person }) =>
    (signal) =>
      watchInbox(services, person, signal),
);
