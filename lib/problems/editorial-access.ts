import type { EditorialFacts } from '../access/facts';
import { can, SITE, whyNot } from '../access/policy';
import { lastDueAhead, type SetWindow } from '../access/windows';
import type { Person } from '../accounts/person';
import type { Queries } from '../db/database';
import { readSiteSettings } from '../db/site-settings';
import type { EditorialAccess } from '../schemas';

export async function hasSolved(
  db: Queries,
  problemId: number,
  person: Person | null,
): Promise<boolean> {
  if (!person) return false;
  const where = { userId: person.id, problemId, solvedAt: { not: null } };
  return (await db.standing.count({ where })) > 0;
}

/** Of all the sets that hold a problem, open or not. They are for the policy, and never shown. */
export function readSetWindows(db: Queries, problemId: number): Promise<SetWindow[]> {
  return db.problemSet.findMany({
    where: { problems: { some: { problemId } } },
    select: { opensAt: true, dueAt: true },
  });
}

async function hasOpened(db: Queries, problemId: number, { id: userId }: Person): Promise<boolean> {
  return (await db.editorialOpening.count({ where: { userId, problemId } })) > 0;
}

export async function editorialAccessOf(
  db: Queries,
  problemId: number,
  person: Person | null,
): Promise<EditorialAccess> {
  if ((await db.problemText.count({ where: { problemId, editorial: { not: '' } } })) === 0)
    return { editorial: 'none', editorialUnlocksAt: null };
  const facts: EditorialFacts = {
    editorialLock: (await readSiteSettings(db)).editorialLock,
    hasSolved: await hasSolved(db, problemId, person),
    sets: await readSetWindows(db, problemId),
    now: new Date(),
  };
  const denial = whyNot(person, 'readEditorial', facts);
  if (denial === 'notYetDue' || denial === 'solveFirst') {
    const dueAt = lastDueAhead(facts.sets, facts.now);
    return { editorial: 'locked', editorialUnlocksAt: dueAt?.toISOString() ?? null };
  }
  const needsNoWarning =
    person !== null &&
    (facts.hasSolved ||
      can(person, 'readEditorialUnmarked', SITE) ||
      (await hasOpened(db, problemId, person)));
  return { editorial: needsNoWarning ? 'open' : 'closed', editorialUnlocksAt: null };
}
