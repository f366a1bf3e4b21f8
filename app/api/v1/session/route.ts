import { signIn, signOut } from '@/lib/accounts/sessions';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { cookieResponse } from '@/lib/api/responses';

export const POST = handle(ENDPOINTS.signIn, async ({ services, body }) =>
  cookieResponse(await signIn(services, body)),
);

export const DELETE = handle(ENDPOINTS.signOut, async ({ services, request }) =>
  cookieResponse({ headers: await signOut(services, request.headers) }),
);
