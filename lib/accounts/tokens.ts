import { Refusal } from '../base/refusal';
import type { TokenSummary } from '../schemas';
import type { Services } from '../services';
import type { Person } from './person';

export async function listTokens({ db }: Services, person: Person): Promise<TokenSummary[]> {
  const tokens = await db.apikey.findMany({
    where: { referenceId: person.id },
    orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
  });
  return tokens.map(({ id, name, start, createdAt }) => ({
    id,
    name,
    start: start ?? '',
    createdAt: createdAt.toISOString(),
  }));
}

export async function revokeToken(
  { db, events }: Services,
  person: Person,
  id: string,
): Promise<void> {
  const where = { id, referenceId: person.id };
  const isRevoked = /^[\w-]+$/.test(id) && (await db.apikey.deleteMany({ where })).count > 0;
  if (!isRevoked) throw new Refusal(404, 'noSuchToken');
  events.publish(`account:${person.id}`);
}
