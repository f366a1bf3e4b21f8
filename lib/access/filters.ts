// The policy's rules as conditions on rows, for lists. A test holds each to its rule.
import { Prisma } from '../db/generated/client';
import type { Asker } from './facts';
import { can, isAdmin } from './policy';

/** `isAdmin`. */
export const ADMINS = { role: 'admin' } satisfies Prisma.UserWhereInput;

/** Not `isStaff`. */
export const LEARNERS = { role: 'learner' } satisfies Prisma.UserWhereInput;

/** `isStaff`. */
export const STAFF_IDS = Prisma.sql`SELECT u."id" FROM "User" u WHERE u."role" <> 'learner'`;

/** `isActive`. */
export const ACTIVE = { suspendedAt: null } satisfies Prisma.UserWhereInput;

/** `isRanked`. */
export const RANKED = { ...LEARNERS, ...ACTIVE };

/** The ids of everyone else, who are few. */
export const UNRANKED_IDS = Prisma.sql`
  SELECT u."id" FROM "User" u WHERE u."role" <> 'learner' OR u."suspendedAt" IS NOT NULL`;

const UNNAMED = { isEnrolled: true, showsName: false };

/** Readers for whom this is equal get the same boards. */
export function seesEveryName(person: Asker): boolean {
  return can(person, 'seeName', UNNAMED);
}

/** `seeName`. */
export function namedTo(person: Asker): Prisma.UserWhereInput {
  return seesEveryName(person) ? {} : { NOT: UNNAMED };
}

/** `seeName`, as a condition on a column that holds folded names. */
export function namedToSql(person: Asker, username: Prisma.Sql): Prisma.Sql {
  if (seesEveryName(person)) return Prisma.sql`1 = 1`;
  return Prisma.sql`${username} NOT IN (
    SELECT u."username" FROM "User" u WHERE u."isEnrolled" AND NOT u."showsName")`;
}

/** `seeSet`. */
export function setsSeenBy(person: Asker, now = new Date()): Prisma.ProblemSetWhereInput {
  return isAdmin(person) ? {} : { opensAt: { lte: now } };
}

/** `seeProblem`. */
export function problemsSeenBy(person: Asker, now = new Date()): Prisma.ProblemWhereInput {
  if (isAdmin(person)) return {};
  const isInOpenedSet = { sets: { some: { set: setsSeenBy(person, now) } } };
  return { state: 'published', OR: [{ isReleased: true }, { sets: { none: {} } }, isInOpenedSet] };
}

/** `manageTask`. */
export function tasksManagedBy(person: Asker): Prisma.TaskWhereInput {
  return isAdmin(person) ? {} : { userId: person?.id ?? '' };
}
