import type { Person } from '../accounts/person';
import type { Refusal } from '../base/refusal';
import type { Queries } from '../db/database';
import { readBindingFacts, refusalOfHelp } from './set-facts';

/**
 * An account's export has its earlier work, so it waits for the end of an exam. One that left some out
 * would pass for a whole copy. Null if it may be had.
 */
export async function refusalOfExport(db: Queries, person: Person): Promise<Refusal | null> {
  const sets = [...(await readBindingFacts(db, person)).values()].flatMap((facts) => facts.sets);
  return refusalOfHelp(db, person, { sets, now: new Date(), help: 'earlierWork' });
}
