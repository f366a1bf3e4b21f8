import { readSiteSettings } from '../admin/site-settings';
import { Refusal } from '../refusal';
import type { Services } from '../services';
import type { Person } from './accounts';

/** Whether someone may see anything about people: names, ranks, profiles or submissions. */
export async function mayViewPeople({ db }: Services, person: Person | null): Promise<boolean> {
  return person !== null || (await readSiteSettings(db)).peopleVisibleTo === 'anyone';
}

export async function requirePeopleVisible(
  services: Services,
  person: Person | null,
): Promise<void> {
  if (!(await mayViewPeople(services, person))) throw new Refusal(401, 'signInRequired');
}
