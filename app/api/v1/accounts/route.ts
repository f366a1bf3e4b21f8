import { createAccount } from '@/lib/accounts/accounts';
import { createToken } from '@/lib/accounts/sessions';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';

export const POST = handle(ENDPOINTS.createAccount, async ({ services, body }) => {
  const { id } = await createAccount(services, body, 'learner');
  return { token: await createToken(services, id) };
});
