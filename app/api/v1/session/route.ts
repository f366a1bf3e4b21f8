import { signIn, signOut } from '@/lib/accounts/sessions';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { cookieResponse } from '@/lib/api/responses';
import { adoptTimeZone } from '@/lib/operations/change-site-settings';

export const POST = handle(ENDPOINTS.signIn, async ({ services, body, request }) => {
  const session = await signIn(services, body, request.headers);
  const { name, role } = session.person;
  if (role === 'admin') await adoptTimeZone(services, name, body.timeZone);
  return cookieResponse(session);
});

export const DELETE = handle(ENDPOINTS.signOut, async ({ services, person, request }) =>
  cookieResponse({ headers: await signOut(services, person, request.headers) }),
);
