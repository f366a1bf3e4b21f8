import { claimSetup } from '@/lib/accounts/first-admin';
import { signIn } from '@/lib/accounts/sessions';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { cookieResponse } from '@/lib/api/responses';

export const POST = handle(ENDPOINTS.setUp, async ({ services, body }) => {
  await claimSetup(services, body.token, body);
  return cookieResponse(await signIn(services, body));
});
