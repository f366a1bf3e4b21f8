import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { browseSubmissions } from '@/lib/submissions/browse';

export const GET = handle(ENDPOINTS.browseSubmissions, ({ services, query }) =>
  browseSubmissions(services, query),
);
