import { createToken } from '@/lib/accounts/sessions';
import { signUp } from '@/lib/accounts/sign-up';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';

export const POST = handle(ENDPOINTS.createAccount, async ({ services, body }) => {
  const { id } = await signUp(services, body);
  return { token: await createToken(services, id) };
});
