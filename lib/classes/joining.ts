// How people come into a class, and go, by themselves.
import type { SetsFacts } from '../access/facts';
import { whyNot } from '../access/policy';
import type { Person } from '../accounts/person';
import { Refusal } from '../base/refusal';
import type { Queries } from '../db/database';
import { ownTermsOf, toSetFacts } from '../problems/set-facts';
import type { Classroom } from '../schemas';
import type { Services } from '../services';
import { findClass, presentClass, type StoredClass, WITH_COUNT } from './classes';
import { tidyJoinCode } from './join-code';
import { announceMembers, endMembership, writeMember } from './members';

async function readClassSets(db: Queries, classId: number, person: Person): Promise<SetsFacts> {
  const sets = await db.problemSet.findMany({ where: { classId }, include: ownTermsOf(person) });
  return { sets: sets.map(toSetFacts), now: new Date() };
}

/** Each account has its own count of wrong codes, so that nobody's guesses can keep a class out. */
export async function findClassByCode(
  { db, limits }: Services,
  person: Person,
  typed: string,
): Promise<StoredClass> {
  const where = { joinCode: tidyJoinCode(typed), archivedAt: null };
  const found = await db.classroom.findFirst({ where, include: WITH_COUNT });
  // A full count refuses the right code too, or guessing could go on unthrottled.
  await limits.wrongJoinCodes[found ? 'requireRoom' : 'take'](person.id);
  if (!found) throw new Refusal(404, 'wrongJoinCode');
  return found;
}

/** Whoever is a member already keeps their role. */
export async function joinClass(
  services: Services,
  person: Person,
  typed: string,
): Promise<Classroom> {
  const { id: classId } = await findClassByCode(services, person, typed);
  const key = { classId, userId: person.id };
  const membership = await services.db.$transaction(async (transaction) => {
    const held = await transaction.membership.findUnique({ where: { classId_userId: key } });
    if (held) return held;
    const denial = whyNot(person, 'joinClass', await readClassSets(transaction, classId, person));
    if (denial) throw new Refusal(409, denial);
    return writeMember(transaction, key);
  });
  announceMembers(services, [person.id]);
  return presentClass(await findClass(services.db, classId), {
    ...person,
    memberships: [membership],
  });
}

export async function leaveClass(
  services: Services,
  person: Person,
  classId: number,
): Promise<void> {
  // It would end the membership behind the view, which is one of staff.
  if (person.learnerViewOf === classId) throw new Refusal(409, 'leaveInLearnerView');
  await services.db.$transaction(async (transaction) => {
    const denial = whyNot(person, 'leaveClass', await readClassSets(transaction, classId, person));
    if (denial) throw new Refusal(409, denial);
    await endMembership(transaction, { classId, target: person, by: person });
  });
  announceMembers(services, [person.id]);
}
