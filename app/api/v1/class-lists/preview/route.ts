import { readClassList } from '@/lib/accounts/class-list/read';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';

export const POST = handle(ENDPOINTS.previewClassList, ({ services, body, query, locale }) =>
  readClassList(services, body, query, locale),
);
