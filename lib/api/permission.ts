import { SITE, whyNot } from '../access/policy';
import type { Person } from '../accounts/person';
import { Refusal } from '../base/refusal';
import type { Queries } from '../db/database';
import { type Endpoint, isClassDuty } from './endpoint';

/** The class of a route under `/classes/{id}` or `/sets/{id}`. What does not exist is left to its handler. */
async function classIdOf(db: Queries, path: string, given = ''): Promise<number | null> {
  const id = /^\d{1,9}$/.test(given) ? Number(given) : 0;
  if (path.startsWith('/classes/{id}')) return id;
  if (!path.startsWith('/sets/{id}')) throw new Error(`${path} names no class or set`);
  const set = await db.problemSet.findUnique({ where: { id }, select: { classId: true } });
  return set?.classId ?? null;
}

export async function requirePermission(
  db: Queries,
  { access, path }: Endpoint,
  params: Partial<Record<string, string>>,
  person: Person | null,
): Promise<void> {
  if (access === 'anyone') return;
  const denial = isClassDuty(access)
    ? whyNot(person, access, { classId: await classIdOf(db, path, params.id) })
    : whyNot(person, access === 'user' ? 'useAccount' : access, SITE);
  if (denial) throw new Refusal(denial === 'signInRequired' ? 401 : 403, denial);
}
