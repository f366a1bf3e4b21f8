import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { sliceOf } from '@/lib/base/paging';
import { listMembers } from '@/lib/classes/members';
import { namedClass } from '../named-class';

export const GET = handle(ENDPOINTS.listMembers, async (call) => {
  const { id } = await namedClass(call);
  return sliceOf(await listMembers(call.services.db, id, call.person), call.query);
});
