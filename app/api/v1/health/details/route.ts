import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readHealthDetails } from '@/lib/operations/health-details';

export const GET = handle(ENDPOINTS.readHealthDetails, ({ services, locale }) =>
  readHealthDetails(services, locale),
);
