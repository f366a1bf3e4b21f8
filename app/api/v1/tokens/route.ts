import { exchangePasswordForToken } from '@/lib/accounts/sessions';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';

export const POST = handle(ENDPOINTS.createToken, async ({ services, body }) => ({
  token: await exchangePasswordForToken(services, body),
}));
