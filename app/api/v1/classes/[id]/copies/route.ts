import { findAccount } from '@/lib/accounts/accounts';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { presentClass } from '@/lib/classes/classes';
import { copyClass } from '@/lib/classes/copy';
import { namedClass } from '../named-class';

export const POST = handle(ENDPOINTS.copyClass, async (call) => {
  const { services, person, body } = call;
  const { id } = await namedClass(call);
  call.subject.name = body.name;
  const copy = await copyClass(services, id, body);
  // Read again, since they now teach the copy too.
  return presentClass(copy, await findAccount(services, person.name));
});
