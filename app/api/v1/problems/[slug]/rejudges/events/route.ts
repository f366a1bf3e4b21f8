import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';

export const GET = handle(ENDPOINTS.watchRejudges, ({ services }) => {
  return (signal) => services.events.changes('rejudges', signal);
});
