import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { presentClass } from '@/lib/classes/classes';
import { generateJoinCode } from '@/lib/classes/join-code';
import { editClass } from '@/lib/classes/settings';
import { namedClass } from '../named-class';

export const POST = handle(ENDPOINTS.renewJoinCode, async (call) => {
  const { id } = await namedClass(call);
  const joinCode = generateJoinCode();
  return presentClass(await editClass(call.services, id, { joinCode }), call.person);
});

export const DELETE = handle(ENDPOINTS.turnOffJoinCode, async (call) => {
  const { id } = await namedClass(call);
  return presentClass(await editClass(call.services, id, { joinCode: null }), call.person);
});
