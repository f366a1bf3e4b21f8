// What admins do with other people's accounts.
import type { PeopleQuery, PersonSummary } from '../api/schemas';
import type { Queries } from '../db/database';
import type { Role } from '../db/generated/enums';
import { type Page, toPage } from '../paging';
import { Refusal } from '../refusal';
import type { Services } from '../services';
import { recomputePerson } from '../submissions/standings';
import { endSessionsAndTokens, type Person, setPassword } from './accounts';
import { generatePassword, searchPattern, usernameKey } from './credentials';

export async function listPeople(
  { db }: Services,
  { search = '', limit, cursor = 0 }: PeopleQuery,
): Promise<Page<PersonSummary>> {
  const found = await db.$queryRaw<{ id: string }[]>`
    SELECT "id" FROM "User" WHERE "username" LIKE ${searchPattern(search)} ESCAPE '!'
    ORDER BY "username" LIMIT ${limit + 1} OFFSET ${cursor}`;
  const ids = found.map(({ id }) => id);
  const users = await db.user.findMany({
    where: { id: { in: ids } },
    orderBy: { username: 'asc' },
  });
  const counts = await db.submission.groupBy({
    by: ['userId'],
    where: { userId: { in: ids } },
    _count: true,
  });
  const people = users.map(({ id, name, role, createdAt, suspendedAt }) => ({
    username: name,
    role,
    createdAt: createdAt.toISOString(),
    suspendedAt: suspendedAt?.toISOString() ?? null,
    submissions: counts.find(({ userId }) => userId === id)?._count ?? 0,
  }));
  return toPage(people, limit, () => cursor + limit);
}

export async function requireAnotherAdmin(
  transaction: Queries,
  { id, name }: Person,
): Promise<void> {
  const where = { role: 'admin', suspendedAt: null } as const;
  // This write locks the admins' rows, so that two who remove each other cannot both succeed.
  await transaction.user.updateMany({ where, data: { role: 'admin' } });
  if ((await transaction.user.count({ where: { ...where, id: { not: id } } })) === 0)
    throw new Refusal(409, 'lastAdmin', { params: { name } });
}

export async function changeRole(
  { db, events }: Services,
  person: Person,
  role: Role,
): Promise<void> {
  await db.$transaction(async (transaction) => {
    if (role !== 'admin') await requireAnotherAdmin(transaction, person);
    await transaction.user.update({ where: { id: person.id }, data: { role } });
    await recomputePerson(transaction, person.id);
  });
  events.publish('leaderboard');
}

export async function suspend({ db, events }: Services, person: Person, by: Person): Promise<void> {
  if (person.id === by.id) throw new Refusal(409, 'suspendSelf');
  await db.$transaction(async (transaction) => {
    await requireAnotherAdmin(transaction, person);
    await transaction.user.updateMany({
      where: { id: person.id, suspendedAt: null },
      data: { suspendedAt: new Date() },
    });
    await endSessionsAndTokens(transaction, person.id);
    await recomputePerson(transaction, person.id);
  });
  events.publish('leaderboard');
}

export async function restore({ db, events }: Services, { id }: Person): Promise<void> {
  await db.$transaction(async (transaction) => {
    await transaction.user.update({ where: { id }, data: { suspendedAt: null } });
    await recomputePerson(transaction, id);
  });
  events.publish('leaderboard');
}

/** Returns the new password. It works at once, however often the lost one was guessed at. */
export async function resetPassword(services: Services, person: Person): Promise<string> {
  const password = generatePassword();
  await setPassword(services, person, password);
  await services.limits.wrongPasswords.reset(usernameKey(person.name));
  return password;
}
