import { restore, suspend } from '@/lib/accounts/people';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { namedPerson } from '../named-person';

export const PUT = handle(ENDPOINTS.suspendPerson, async (call) =>
  suspend(call.services, await namedPerson(call), call.person),
);

export const DELETE = handle(ENDPOINTS.restorePerson, async (call) =>
  restore(call.services, await namedPerson(call)),
);
