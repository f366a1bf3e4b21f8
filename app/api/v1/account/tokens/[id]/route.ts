import { revokeToken } from '@/lib/accounts/tokens';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';

export const DELETE = handle(ENDPOINTS.revokeToken, ({ services, person, params }) =>
  revokeToken(services, person, params.id),
);
