import { browseSubmissions } from '@/lib/admin/submissions';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';

export const GET = handle(ENDPOINTS.browseSubmissions, ({ services, query }) =>
  browseSubmissions(services, query),
);
