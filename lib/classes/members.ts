import { ACTIVE } from '../access/filters';
import { can, whyNot } from '../access/policy';
import { isAtLeast } from '../access/roles';
import { type Person, PERSON_FIELDS } from '../accounts/person';
import { Refusal } from '../base/refusal';
import type { Queries } from '../db/database';
import type { Prisma } from '../db/generated/client';
import type { Member, MemberEdit } from '../schemas';
import type { Services } from '../services';
import { requireCurrentClass } from '../sets/save';

const WITH_ACCOUNT = {
  user: { select: { ...PERSON_FIELDS, suspendedAt: true, createdForId: true } },
} satisfies Prisma.MembershipInclude;

type StoredMember = Prisma.MembershipGetPayload<{ include: typeof WITH_ACCOUNT }>;

export interface MemberChange {
  classId: number;
  target: Person;
  by: Person;
}

function presentMember({ user, classId, ...membership }: StoredMember, reader: Person): Member {
  return {
    username: user.name,
    role: membership.role,
    studentNumber: membership.studentNumber,
    fullName: membership.fullName,
    joinedAt: membership.joinedAt.toISOString(),
    isSuspended: user.suspendedAt !== null,
    isCreatedForClass: user.createdForId === classId,
    mayChange: can(reader, 'changeMember', { classId, target: user }),
  };
}

/** Their open streams end, since their rights have changed, and the class's tables are drawn anew. */
export function announceMembers({ events }: Services, userIds: string[]): void {
  for (const id of userIds) events.publish(`account:${id}`);
  events.publish('people');
}

function requireChange({ classId, target, by }: MemberChange): void {
  const denial = whyNot(by, 'changeMember', { classId, target });
  if (denial) throw new Refusal(403, denial, { params: { name: target.name } });
}

/** For the transaction in which the target stops being a teacher, if they are one. */
async function requireAnotherTeacher(transaction: Queries, change: MemberChange): Promise<void> {
  const { classId, target, by } = change;
  const teachers = await transaction.membership.findMany({
    where: { classId, role: 'teacher', user: ACTIVE },
  });
  const isLast = teachers.length === 1 && teachers[0].userId === target.id;
  if (isLast && !can(by, 'dropLastTeacher', { classId }))
    throw new Refusal(409, 'lastTeacher', { params: { name: target.name } });
}

export async function saveMember(
  services: Services,
  change: MemberChange,
  edit: MemberEdit,
): Promise<Member> {
  requireChange(change);
  const key = { classId: change.classId, userId: change.target.id };
  const saved = await services.db.$transaction(async (transaction) => {
    await requireCurrentClass(transaction, key.classId);
    if (edit.role !== 'teacher') await requireAnotherTeacher(transaction, change);
    // Whoever made the account from a list must not find the password of staff among those held.
    if (isAtLeast(edit.role, 'assistant'))
      await transaction.heldPassword.deleteMany({ where: { userId: key.userId } });
    return transaction.membership.upsert({
      where: { classId_userId: key },
      create: { ...key, ...edit },
      update: edit,
      include: WITH_ACCOUNT,
    });
  });
  announceMembers(services, [key.userId]);
  return presentMember(saved, change.by);
}
