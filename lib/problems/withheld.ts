// What sets withhold about a problem, as its page is told.
import type { Asker } from '../access/facts';
import { whyNot } from '../access/policy';
import type { Topic } from '../base/events';
import { distinctReadings, pacedChanges } from '../base/watch';
import type { Queries } from '../db/database';
import type { Withheld } from '../schemas';
import { HELP } from '../schemas/set-terms';
import type { Services } from '../services';
import { readSetsFacts, withheldUntil } from './set-facts';

export async function readWithheld(
  db: Queries,
  problemId: number,
  person: Asker,
): Promise<Withheld> {
  const facts = await readSetsFacts(db, problemId, person);
  const withheld: Withheld = {};
  for (const help of HELP) {
    const denial = whyNot(person, 'getHelp', { ...facts, help });
    if (!denial) continue;
    const until = withheldUntil(person, help, facts)?.toISOString() ?? null;
    withheld[help] = { until, awaitsRelease: denial === 'notReleased' };
  }
  return withheld;
}

/** It follows the clock, the sets and this person's start of an exam. */
export function watchWithheld(
  { db, events }: Services,
  problemId: number,
  person: Asker,
  signal: AbortSignal,
): AsyncGenerator<{ withheld: Withheld }> {
  const topics: Topic[] = person ? ['sets', `account:${person.id}`] : ['sets'];
  return distinctReadings(pacedChanges(events, topics, signal), async () => ({
    withheld: await readWithheld(db, problemId, person),
  }));
}
