import { randomUUID } from 'node:crypto';
import { isUniqueViolation, type Queries } from '../db/database';
import type { Role } from '../db/generated/enums';
import { Refusal } from '../refusal';
import type { Services } from '../services';
import { recomputePerson } from '../submissions/standings';
import { checkName, checkPassword, usernameKey } from './credentials';

export type AccountServices = Pick<Services, 'db' | 'auth'>;

export interface Credentials {
  username: string;
  password: string;
}

/** Someone who is signed in. */
export interface Person {
  id: string;
  name: string;
  role: Role;
}

export const PERSON_FIELDS = { id: true, name: true, role: true } as const;

/** Kept for the account that `NEMO_ADMIN_PASSWORD` creates. */
export const ADMIN_NAME = 'admin';

export async function hashPassword({ auth }: AccountServices, password: string): Promise<string> {
  checkPassword(password);
  return (await auth.$context).password.hash(password);
}

/** For a name that has been checked and a password that has been hashed. */
export async function insertAccount(
  db: Queries,
  { name, role, passwordHash }: { name: string; role: Role; passwordHash: string },
): Promise<Person> {
  const taken = new Refusal(409, 'nameTaken', { params: { name } });
  const username = usernameKey(name);
  if (username === ADMIN_NAME && role !== 'admin') throw taken;

  const id = randomUUID();
  const accounts = { create: { providerId: 'credential', accountId: id, password: passwordHash } };
  try {
    return await db.user.create({
      data: { id, name, username, role, email: `${id}@nemo-judge.invalid`, accounts },
      select: PERSON_FIELDS,
    });
  } catch (error) {
    throw isUniqueViolation(error) ? taken : error;
  }
}

export async function createAccount(
  services: AccountServices,
  credentials: Credentials,
  role: Role,
): Promise<Person> {
  const name = checkName(credentials.username);
  const passwordHash = await hashPassword(services, credentials.password);
  return insertAccount(services.db, { name, role, passwordHash });
}

export async function findAccount({ db }: AccountServices, name: string): Promise<Person> {
  const where = { username: usernameKey(name) };
  const person = await db.user.findUnique({ where, select: PERSON_FIELDS });
  if (!person) throw new Refusal(404, 'noSuchAccount', { params: { name } });
  return person;
}

export async function endSessionsAndTokens(transaction: Queries, userId: string): Promise<void> {
  await transaction.session.deleteMany({ where: { userId } });
  await transaction.apikey.deleteMany({ where: { referenceId: userId } });
}

/** Also ends the account's sessions and tokens, in case the old password was stolen. */
export async function setPassword(
  services: AccountServices,
  { id }: Person,
  typed: string,
): Promise<void> {
  const password = await hashPassword(services, typed);
  await services.db.$transaction(async (transaction) => {
    const where = { userId: id, providerId: 'credential' };
    await transaction.account.updateMany({ where, data: { password } });
    await endSessionsAndTokens(transaction, id);
  });
}

export async function promote({ db }: AccountServices, { id }: Person): Promise<void> {
  await db.$transaction(async (transaction) => {
    await transaction.user.update({ where: { id }, data: { role: 'admin' } });
    await recomputePerson(transaction, id);
  });
}
