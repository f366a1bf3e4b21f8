import type { Person } from '../accounts/accounts';
import { requirePeopleVisible } from '../accounts/visibility';
import type { Services } from '../services';

/** One page of a ranking. It is the same for every reader, so that live pages can share it. */
export interface Board<View> {
  /** Adds the reader's own row. */
  viewFor(person: Person | null): Promise<View>;
}

export async function viewBoard<View>(
  services: Services,
  person: Person | null,
  read: () => Promise<Board<View>>,
): Promise<View> {
  await requirePeopleVisible(services, person);
  return (await read()).viewFor(person);
}
