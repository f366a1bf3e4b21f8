import { findAccount } from '@/lib/accounts/accounts';
import type { Person } from '@/lib/accounts/person';
import { findClass, type StoredClass } from '@/lib/classes/classes';
import type { MemberChange } from '@/lib/classes/members';
import type { Services } from '@/lib/services';

interface CallOnClass {
  services: Services;
  person: Person;
  params: { id: string };
  subject: Record<string, string>;
}

/** The class in the path. The log gets its name. */
export async function namedClass({ services, params, subject }: CallOnClass): Promise<StoredClass> {
  const found = await findClass(services.db, params.id);
  subject.class = found.name;
  return found;
}

export async function namedMember(
  call: CallOnClass & { params: { username: string } },
): Promise<MemberChange> {
  const { id } = await namedClass(call);
  const target = await findAccount(call.services, call.params.username);
  call.subject.username = target.name;
  return { classId: id, target, by: call.person };
}
