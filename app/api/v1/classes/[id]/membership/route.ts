import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { leaveClass } from '@/lib/classes/joining';
import { namedClass } from '../named-class';

export const DELETE = handle(ENDPOINTS.leaveClass, async (call) => {
  const { id } = await namedClass(call);
  await leaveClass(call.services, call.person, id);
});
