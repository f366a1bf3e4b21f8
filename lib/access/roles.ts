// What an account is. For what someone may do, ask `can`.
import { CLASS_ROLES, type ClassRole } from '../schemas/set-terms';
import type { Asker, ClassScope, RankFacts } from './facts';

export function isAdmin(account: Pick<RankFacts, 'role'> | null): boolean {
  return account?.role === 'admin';
}

export function isStaff({ role }: Pick<RankFacts, 'role'>): boolean {
  return role !== 'learner';
}

/** Who can sign in, and stay so. */
export function isActive({ suspendedAt }: Pick<RankFacts, 'suspendedAt'>): boolean {
  return suspendedAt === null;
}

/** Who is on the boards and in public lists. */
export function isRanked(account: RankFacts): boolean {
  return !isStaff(account) && isActive(account);
}

export function isOwnerOrAdmin(person: Asker, owner: { id: string | null }): boolean {
  return isAdmin(person) || (person !== null && person.id === owner.id);
}

export function isAtLeast(role: ClassRole, least: ClassRole): boolean {
  return CLASS_ROLES.indexOf(role) >= CLASS_ROLES.indexOf(least);
}

/** The classes in which someone has this role or a higher one. Being an admin adds none. */
export function classIdsOf(person: Asker, least: ClassRole): number[] {
  const held = person?.memberships.filter(({ role }) => isAtLeast(role, least));
  return held?.map(({ classId }) => classId) ?? [];
}

/** An admin may do all that a teacher may, in every class and for what belongs to none. */
export function actsAs(person: Asker, least: ClassRole, { classId }: ClassScope): boolean {
  return isAdmin(person) || (classId !== null && classIdsOf(person, least).includes(classId));
}

/** Whether a set is for this person, staff included. One that has no class is for everyone. */
export function isAudience(person: Asker, scope: ClassScope): boolean {
  return scope.classId === null || actsAs(person, 'learner', scope);
}
