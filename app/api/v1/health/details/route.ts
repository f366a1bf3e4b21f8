import { readHealthDetails } from '@/lib/admin/health-details';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';

export const GET = handle(ENDPOINTS.readHealthDetails, ({ services, locale }) =>
  readHealthDetails(services, locale),
);
