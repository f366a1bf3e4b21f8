import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { eventStream } from '@/lib/api/responses';
import { watchHealthDetails } from '@/lib/operations/health-details';

export const GET = handle(ENDPOINTS.watchHealth, ({ services, locale }) =>
  eventStream((signal) => watchHealthDetails(services, locale, signal)),
);
