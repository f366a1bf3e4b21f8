import { claimSetup } from '@/lib/accounts/first-admin';
import { startSession } from '@/lib/accounts/sessions';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { cookieResponse } from '@/lib/api/responses';
import { adoptTimeZone } from '@/lib/operations/change-site-settings';

export const POST = handle(ENDPOINTS.setUp, async ({ services, body, request }) => {
  const { name } = await claimSetup(services, body.token, body);
  await adoptTimeZone(services, name, body.timeZone);
  return cookieResponse(await startSession(services, body, request.headers));
});
