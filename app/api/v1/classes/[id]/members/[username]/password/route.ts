import { actorOf } from '@/lib/accounts/token-reach';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { resetMemberPassword } from '@/lib/classes/members';
import { namedMember } from '../../../named-class';

export const POST = handle(ENDPOINTS.resetMemberPassword, async (call) => {
  const { services, person, request } = call;
  const by = await actorOf(services.db, person, request.headers);
  return { password: await resetMemberPassword(services, await namedMember(call), by) };
});
