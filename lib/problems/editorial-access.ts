import type { Person } from '../accounts/accounts';
import { readSiteSettings } from '../admin/site-settings';
import type { Queries } from '../db/database';

export async function hasSolved(
  db: Queries,
  problemId: number,
  { id: userId }: Person,
): Promise<boolean> {
  return (await db.standing.count({ where: { userId, problemId, solvedAt: { not: null } } })) > 0;
}

export interface EditorialAccess {
  /** One that is `closed` opens when asked to. One that is `locked` does not. */
  state: 'open' | 'closed' | 'locked';
  /** When a lock ends for those who have not solved the problem, if it ever does. */
  unlocksAt?: Date;
}

/** A problem is due once the last of its sets is. Without a due time it never is. */
async function findLock(db: Queries, problemId: number): Promise<EditorialAccess | null> {
  const { editorialLock } = await readSiteSettings(db);
  if (editorialLock === 'none') return null;
  if (editorialLock === 'solved') return { state: 'locked' };
  const { _max } = await db.problemSet.aggregate({
    where: { problems: { some: { problemId } } },
    _max: { dueAt: true },
  });
  if (_max.dueAt && _max.dueAt < new Date()) return null;
  return { state: 'locked', unlocksAt: _max.dueAt ?? undefined };
}

export async function editorialAccessOf(
  db: Queries,
  problemId: number,
  person: Person | null,
): Promise<EditorialAccess> {
  if (person && (person.role === 'admin' || (await hasSolved(db, problemId, person))))
    return { state: 'open' };
  const lock = await findLock(db, problemId);
  if (lock) return lock;
  const hasOpened =
    person && (await db.editorialOpening.count({ where: { userId: person.id, problemId } })) > 0;
  return { state: hasOpened ? 'open' : 'closed' };
}
