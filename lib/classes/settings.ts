// What a teacher changes about a class itself.
import { phaseOf, wholeWindowOf } from '../access/windows';
import { Refusal } from '../base/refusal';
import type { Services } from '../services';
import { requireCurrentClass } from '../sets/save';
import { findClass, type StoredClass, WITH_COUNT } from './classes';

export async function editClass(
  { db }: Services,
  id: number,
  data: { name: string } | { joinCode: string | null },
): Promise<StoredClass> {
  return db.$transaction(async (transaction) => {
    await requireCurrentClass(transaction, id);
    return transaction.classroom.update({ where: { id }, data, include: WITH_COUNT });
  });
}

/** A set of an archived class withholds nothing of a public problem, so none may still be ahead. */
export async function archiveClass({ db, events }: Services, id: number): Promise<StoredClass> {
  const archived = await db.$transaction(async (transaction) => {
    const stored = await findClass(transaction, id);
    if (stored.archivedAt) return stored;
    const now = new Date();
    const sets = await transaction.problemSet.findMany({ where: { classId: id } });
    const ahead = sets.find((set) => {
      const phase = phaseOf(wholeWindowOf(set), now);
      return phase === 'scheduled' || (phase === 'open' && set.dueAt !== null);
    });
    if (ahead && stored._count.members > 0)
      throw new Refusal(409, 'archiveBeforeEnd', { params: { title: ahead.title } });
    const data = { archivedAt: now };
    return transaction.classroom.update({ where: { id }, data, include: WITH_COUNT });
  });
  events.publish('sets');
  return archived;
}

export async function restoreClass({ db, events }: Services, id: number): Promise<StoredClass> {
  const data = { archivedAt: null };
  const restored = await db.classroom.update({ where: { id }, data, include: WITH_COUNT });
  events.publish('sets');
  return restored;
}
