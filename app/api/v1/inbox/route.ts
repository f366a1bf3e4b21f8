import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { listNotices } from '@/lib/feedback/inbox';

export const GET = handle(ENDPOINTS.listNotices, ({ services, person, locale, query }) =>
  listNotices(services.db, person, locale, query),
);
