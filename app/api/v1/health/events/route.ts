import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { watchHealthDetails } from '@/lib/operations/health-details';

export const GET = handle(ENDPOINTS.watchHealth, ({ services, locale }) => {
  return (signal) => watchHealthDetails(services, locale, signal);
});
