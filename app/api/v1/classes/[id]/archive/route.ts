import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { presentClass } from '@/lib/classes/classes';
import { archiveClass, restoreClass } from '@/lib/classes/settings';
import { namedClass } from '../named-class';

export const PUT = handle(ENDPOINTS.archiveClass, async (call) => {
  const { id } = await namedClass(call);
  return presentClass(await archiveClass(call.services, id), call.person);
});

export const DELETE = handle(ENDPOINTS.restoreClass, async (call) => {
  const { id } = await namedClass(call);
  return presentClass(await restoreClass(call.services, id), call.person);
});
