import type { Person } from '../accounts/person';
import { Refusal } from '../base/refusal';
import { findProblem } from '../problems/problems';
import type { Services } from '../services';

/** Whose work on which problem. */
export interface WorkKey {
  userId: string;
  problemId: number;
}

/** A tab left open on a shared computer must neither read nor write the next person's work. */
export async function findWorkKey(
  services: Services,
  person: Person,
  slug: string,
  account = person.id,
): Promise<WorkKey> {
  if (account !== person.id) throw new Refusal(401, 'signInRequired');
  const { id: problemId } = await findProblem(services, slug, person);
  return { userId: person.id, problemId };
}

interface Revised {
  text: string;
  revision: number;
}

/**
 * The revision that a save makes, or null if it is a repeat of one that was stored. A save that
 * names no revision is never stale.
 */
export function nextRevision(stored: Revised | null, save: Partial<Revised>): number | null {
  const current = stored?.revision ?? 0;
  if ((save.revision ?? current) === current) return current + 1;
  if (save.text === stored?.text) return null;
  throw new Refusal(409, 'staleSave', { params: { revision: current } });
}
