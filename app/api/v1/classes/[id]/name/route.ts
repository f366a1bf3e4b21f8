import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { presentClass } from '@/lib/classes/classes';
import { editClass } from '@/lib/classes/settings';
import { namedClass } from '../named-class';

export const PUT = handle(ENDPOINTS.renameClass, async (call) => {
  const { id } = await namedClass(call);
  call.subject.name = call.body.name;
  return presentClass(await editClass(call.services, id, call.body), call.person);
});
