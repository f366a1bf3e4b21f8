import { can, SITE } from '@/lib/access/policy';
import { signIn, signOut } from '@/lib/accounts/sessions';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { cookieResponse } from '@/lib/api/responses';
import { adoptTimeZone } from '@/lib/operations/change-site-settings';

export const POST = handle(ENDPOINTS.signIn, async ({ services, body, request }) => {
  const session = await signIn(services, body, request.headers);
  const { person } = session;
  if (can(person, 'administer', SITE)) await adoptTimeZone(services, person.name, body.timeZone);
  return cookieResponse(session);
});

export const DELETE = handle(ENDPOINTS.signOut, async ({ services, person, request }) =>
  cookieResponse({ headers: await signOut(services, person, request.headers) }),
);
