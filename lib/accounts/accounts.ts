import { randomUUID } from 'node:crypto';
import { isUniqueViolation } from '../db/database';
import type { Role } from '../db/generated/enums';
import { Refusal } from '../refusal';
import type { Services } from '../services';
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

async function hashPassword({ auth }: AccountServices, password: string): Promise<string> {
  checkPassword(password);
  return (await auth.$context).password.hash(password);
}

export async function createAccount(
  services: AccountServices,
  credentials: Credentials,
  role: Role,
): Promise<Person> {
  const name = checkName(credentials.username);
  const password = await hashPassword(services, credentials.password);
  const taken = new Refusal(409, 'nameTaken', { params: { name } });
  const username = usernameKey(name);
  if (username === ADMIN_NAME && role !== 'admin') throw taken;

  const id = randomUUID();
  const accounts = { create: { providerId: 'credential', accountId: id, password } };
  try {
    return await services.db.user.create({
      data: { id, name, username, role, email: `${id}@nemo-judge.invalid`, accounts },
      select: PERSON_FIELDS,
    });
  } catch (error) {
    throw isUniqueViolation(error) ? taken : error;
  }
}

export async function findAccount({ db }: AccountServices, name: string): Promise<Person> {
  const where = { username: usernameKey(name) };
  const person = await db.user.findUnique({ where, select: PERSON_FIELDS });
  if (!person) throw new Refusal(404, 'noSuchAccount', { params: { name } });
  return person;
}

/** Also ends the account's sessions and tokens, in case the old password was stolen. */
export async function setPassword(
  services: AccountServices,
  { id }: Person,
  typed: string,
): Promise<void> {
  const password = await hashPassword(services, typed);
  const { db } = services;
  await db.$transaction([
    db.account.updateMany({ where: { userId: id, providerId: 'credential' }, data: { password } }),
    db.session.deleteMany({ where: { userId: id } }),
    db.apikey.deleteMany({ where: { referenceId: id } }),
  ]);
}

export async function promote({ db }: AccountServices, { id }: Person): Promise<void> {
  await db.user.update({ where: { id }, data: { role: 'admin' } });
}
