// No token may take over its own account. An admin's token can make another admin, or learn one's
// password, and act through that account. So each account remembers whose tokens gave it that.
import { whyNot } from '../access/policy';
import { Refusal } from '../base/refusal';
import type { Queries } from '../db/database';
import { tokenIn } from './identify';
import type { Person } from './person';

/** An admin who is acting. */
export interface Actor extends Person {
  /** The accounts whose tokens could be behind the act. */
  viaTokensOf: string[];
}

export async function actorOf(db: Queries, person: Person, headers: Headers): Promise<Actor> {
  const user = await db.user.findUnique({ where: { id: person.id } });
  if (!user) throw new Refusal(401, 'signInRequired');
  const owners = new Set(JSON.parse(user.viaTokensOf) as string[]);
  if (tokenIn(headers) !== undefined) owners.add(person.id);
  return { ...person, viaTokensOf: [...owners] };
}

/** For what would take an account from its owner: its password, its name or its existence. */
export function requireNoTakeover(by: Actor, target: Person): void {
  const denial = whyNot(by, 'takeOver', { target, viaTokensOf: by.viaTokensOf });
  if (denial) throw new Refusal(403, denial, { params: { name: target.name } });
}

/** The columns of an account that the actor promotes, or gives a password. */
export function reachedBy({ viaTokensOf }: Actor, target: Person): { viaTokensOf: string } {
  return { viaTokensOf: JSON.stringify(viaTokensOf.filter((id) => id !== target.id)) };
}
