import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { listAdminActions } from '@/lib/audit/action-log';

export const GET = handle(ENDPOINTS.listAdminActions, ({ services, query, locale }) =>
  listAdminActions(services, query, locale),
);
