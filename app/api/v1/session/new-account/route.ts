import { signIn } from '@/lib/accounts/sessions';
import { signUp } from '@/lib/accounts/sign-up';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { cookieResponse } from '@/lib/api/responses';

export const POST = handle(ENDPOINTS.signUp, async ({ services, body }) => {
  await signUp(services, body);
  return cookieResponse(await signIn(services, body));
});
