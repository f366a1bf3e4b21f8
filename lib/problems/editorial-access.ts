import type { Person } from '../accounts/accounts';
import type { Queries } from '../db/database';

export async function hasSolved(
  db: Queries,
  problemId: number,
  { id: userId }: Person,
): Promise<boolean> {
  return (await db.standing.count({ where: { userId, problemId, solvedAt: { not: null } } })) > 0;
}

export async function mayReadEditorial(
  db: Queries,
  problemId: number,
  person: Person | null,
): Promise<boolean> {
  if (!person) return false;
  if (person.role === 'admin' || (await hasSolved(db, problemId, person))) return true;
  return (await db.editorialOpening.count({ where: { userId: person.id, problemId } })) > 0;
}
