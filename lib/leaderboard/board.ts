import type { Person } from '../accounts/person';
import { requirePeopleVisible } from '../accounts/visibility';
import type { Services } from '../services';

export interface BoardView {
  mine: unknown;
}

/** One page of a ranking. */
export interface Board<View extends BoardView> {
  /** It is the same for all readers who see the same names, so that live pages can share it. */
  shared: Omit<View, 'mine'>;
  rowOf(person: Person): Promise<View['mine']>;
}

/** Adds the reader's own row. */
export async function viewFor<View extends BoardView>(
  board: Board<View>,
  person: Person | null,
): Promise<View> {
  return { ...board.shared, mine: person && (await board.rowOf(person)) } as View;
}

export async function viewBoard<View extends BoardView>(
  services: Services,
  person: Person | null,
  read: () => Promise<Board<View>>,
): Promise<View> {
  await requirePeopleVisible(services, person);
  return viewFor(await read(), person);
}
