import type { NameFacts } from '../access/facts';
import { can } from '../access/policy';
import { Refusal } from '../base/refusal';
import { readSiteSettings } from '../db/site-settings';
import type { Services } from '../services';
import type { Person } from './person';

/** Whether someone may see anything about people: names, ranks, profiles or submissions. */
export async function mayViewPeople({ db }: Services, person: Person | null): Promise<boolean> {
  return can(person, 'seePeople', await readSiteSettings(db));
}

export async function requirePeopleVisible(
  services: Services,
  person: Person | null,
): Promise<void> {
  if (!(await mayViewPeople(services, person))) throw new Refusal(401, 'signInRequired');
}

export const NAME_FIELDS = { name: true, isEnrolled: true, showsName: true } as const;
export type Named = NameFacts & { name: string };

/** Null makes an unnamed row. */
export function nameFor(reader: Person | null, account: Named): string | null {
  return can(reader, 'seeName', account) ? account.name : null;
}
