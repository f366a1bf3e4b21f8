import { classesSeenBy, RANKED } from '../access/filters';
import { can } from '../access/policy';
import type { Person } from '../accounts/person';
import { Refusal } from '../base/refusal';
import type { Queries } from '../db/database';
import type { Prisma } from '../db/generated/client';
import type { Classroom } from '../schemas';
import { generateJoinCode } from './join-code';

export const WITH_COUNT = {
  _count: { select: { members: { where: { role: 'learner', user: RANKED } } } },
} satisfies Prisma.ClassroomInclude;

export type StoredClass = Prisma.ClassroomGetPayload<{ include: typeof WITH_COUNT }>;

export async function findClass(db: Queries, id: string | number): Promise<StoredClass> {
  const found =
    /^\d{1,9}$/.test(`${id}`) &&
    (await db.classroom.findUnique({ where: { id: Number(id) }, include: WITH_COUNT }));
  if (!found) throw new Refusal(404, 'noSuchClass');
  return found;
}

export function presentClass(stored: StoredClass, person: Person): Classroom {
  const { id, name, joinCode, archivedAt, _count } = stored;
  return {
    id,
    name,
    joinCode: can(person, 'teachClass', { classId: id }) ? joinCode : null,
    role: person.memberships.find(({ classId }) => classId === id)?.role ?? null,
    learners: _count.members,
    archivedAt: archivedAt?.toISOString() ?? null,
  };
}

/** The newest comes first, and archived ones come last. */
export async function listClasses(db: Queries, person: Person): Promise<Classroom[]> {
  const rows = await db.classroom.findMany({
    where: classesSeenBy(person),
    include: WITH_COUNT,
    orderBy: [{ archivedAt: { sort: 'desc', nulls: 'first' } }, { id: 'desc' }],
  });
  return rows.map((row) => presentClass(row, person));
}

export function createClass(db: Queries, name: string): Promise<StoredClass> {
  return db.classroom.create({ data: { name, joinCode: generateJoinCode() }, include: WITH_COUNT });
}
