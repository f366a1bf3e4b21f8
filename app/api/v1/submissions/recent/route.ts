import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { listRecentSubmissions } from '@/lib/submissions/recent';

export const GET = handle(ENDPOINTS.listRecentSubmissions, ({ services, person, query }) =>
  listRecentSubmissions(services, person, query),
);
