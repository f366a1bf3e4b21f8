import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { listHelpRequests } from '@/lib/feedback/inbox';

export const GET = handle(ENDPOINTS.listHelpRequests, ({ services, person, locale, query }) =>
  listHelpRequests(services.db, person, locale, query),
);
