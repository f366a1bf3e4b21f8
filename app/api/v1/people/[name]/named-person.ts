import { findAccount } from '@/lib/accounts/accounts';
import type { Person } from '@/lib/accounts/person';
import { type Actor, actorOf } from '@/lib/accounts/token-reach';
import type { Services } from '@/lib/services';

interface CallOnPerson {
  services: Services;
  request: Request;
  person: Person;
  params: { name: string };
  subject: Record<string, string>;
}

/** The account in the path. The log gets its name as it is shown, however it was typed. */
export async function namedPerson({ services, params, subject }: CallOnPerson): Promise<Person> {
  const person = await findAccount(services, params.name);
  subject.name = person.name;
  return person;
}

export function actingAdmin({ services, person, request }: CallOnPerson): Promise<Actor> {
  return actorOf(services.db, person, request.headers);
}
