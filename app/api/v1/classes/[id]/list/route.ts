import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { enrolMembers, readMemberList } from '@/lib/classes/list';
import { namedClass } from '../named-class';

export const POST = handle(ENDPOINTS.enrolMembers, async (call) => {
  const { id } = await namedClass(call);
  const items = await enrolMembers(call, id, await readMemberList(call, id, call.body, call.query));
  call.subject.count = `${items.filter(({ account }) => account === 'new').length}`;
  return { items };
});
