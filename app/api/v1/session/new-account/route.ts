import { createAccount } from '@/lib/accounts/accounts';
import { signIn } from '@/lib/accounts/sessions';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { cookieResponse } from '@/lib/api/responses';

export const POST = handle(ENDPOINTS.signUp, async ({ services, body }) => {
  await createAccount(services, body, 'learner');
  return cookieResponse(await signIn(services, body));
});
