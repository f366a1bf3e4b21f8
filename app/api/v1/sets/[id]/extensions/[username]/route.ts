import { findAccount } from '@/lib/accounts/accounts';
import type { Person } from '@/lib/accounts/person';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { type Call, handle } from '@/lib/api/handle';
import { removeExtension, saveExtension } from '@/lib/sets/extensions';
import { findSet, type StoredSet } from '@/lib/sets/sets';

type CallOnExtension = Pick<
  Call<typeof ENDPOINTS.saveExtension>,
  'services' | 'params' | 'subject'
>;

/** The set and the account in the path. The log gets their names, and never the reason. */
async function named({
  services,
  params,
  subject,
}: CallOnExtension): Promise<{ set: StoredSet; target: Person }> {
  const set = await findSet(services.db, params.id);
  const target = await findAccount(services, params.username);
  Object.assign(subject, { name: set.title, username: target.name });
  return { set, target };
}

export const PUT = handle(ENDPOINTS.saveExtension, async (call) => {
  const { target } = await named(call);
  return saveExtension(
    call.services,
    { setId: call.params.id, target, by: call.person },
    call.body,
  );
});

export const DELETE = handle(ENDPOINTS.removeExtension, async (call) => {
  const { set, target } = await named(call);
  await removeExtension(call.services, set, target);
});
