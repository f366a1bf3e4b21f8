import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { listTryAgain } from '@/lib/profiles/try-again';

export const GET = handle(ENDPOINTS.listTryAgain, ({ services, person, locale, query }) =>
  listTryAgain(services.db, { person, locale }, query),
);
