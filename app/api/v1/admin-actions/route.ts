import { listAdminActions } from '@/lib/admin/action-log';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';

export const GET = handle(ENDPOINTS.listAdminActions, ({ services, query, locale }) =>
  listAdminActions(services, query, locale),
);
