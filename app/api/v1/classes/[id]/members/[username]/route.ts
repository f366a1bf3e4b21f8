import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { removeMember, saveMember } from '@/lib/classes/members';
import { namedMember } from '../../named-class';

export const PUT = handle(ENDPOINTS.saveMember, async (call) => {
  call.subject.role = call.body.role;
  return saveMember(call.services, await namedMember(call), call.body);
});

export const DELETE = handle(ENDPOINTS.removeMember, async (call) =>
  removeMember(call.services, await namedMember(call)),
);
