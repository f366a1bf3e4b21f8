import { forgetHeldPasswords, listHeldPasswords } from '@/lib/accounts/class-list/held-passwords';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { namedClass } from '../../named-class';

export const GET = handle(ENDPOINTS.listClassPasswords, async (call) => {
  const { id } = await namedClass(call);
  return { items: await listHeldPasswords(call.services, call.person, id) };
});

export const DELETE = handle(ENDPOINTS.forgetClassPasswords, ({ services, person, body }) =>
  forgetHeldPasswords(services, person, body.usernames),
);
