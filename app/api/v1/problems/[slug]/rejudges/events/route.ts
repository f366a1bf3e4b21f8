import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { eventStream } from '@/lib/api/responses';

export const GET = handle(ENDPOINTS.watchRejudges, ({ services }) =>
  eventStream((signal) => services.events.changes('rejudges', signal)),
);
