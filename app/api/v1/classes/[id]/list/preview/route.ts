import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readMemberList } from '@/lib/classes/list';
import { namedClass } from '../../named-class';

export const POST = handle(ENDPOINTS.previewMemberList, async (call) => {
  const { id } = await namedClass(call);
  return readMemberList(call, id, call.body, call.query);
});
