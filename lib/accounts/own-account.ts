// What people do with their own accounts.
import type { OwnAccount } from '../api/schemas';
import { Refusal } from '../refusal';
import type { Services } from '../services';
import { recomputePerson } from '../submissions/standings';
import { type Person, setPassword } from './accounts';
import { checkPassword, isPasswordLengthValid, usernameKey } from './credentials';
import { requireAnotherAdmin } from './people';
import { type Session, signIn } from './sessions';

export async function readAccount({ db }: Services, { id }: Person): Promise<OwnAccount> {
  const { name, sharesCode } = await db.user.findUniqueOrThrow({ where: { id } });
  return { username: name, sharesCode };
}

export async function changeAccount(
  services: Services,
  person: Person,
  { sharesCode }: Pick<OwnAccount, 'sharesCode'>,
): Promise<OwnAccount> {
  await services.db.user.update({ where: { id: person.id }, data: { sharesCode } });
  return readAccount(services, person);
}

/** A browser that was left signed in is not proof enough. Guesses count as they do at sign-in. */
async function confirmPassword(
  { db, auth, limits }: Services,
  person: Person,
  password: string,
): Promise<void> {
  const key = usernameKey(person.name);
  await limits.wrongPasswords.take(key);
  const { password: hash } = await db.account.findFirstOrThrow({
    where: { userId: person.id, providerId: 'credential' },
  });
  const { verify } = (await auth.$context).password;
  if (!hash || !isPasswordLengthValid(password) || !(await verify({ hash, password })))
    throw new Refusal(403, 'wrongPassword');
  await limits.wrongPasswords.reset(key);
}

/** Every session and token ends. Returns a new session for the browser that asked. */
export async function changePassword(
  services: Services,
  person: Person,
  { password, newPassword }: { password: string; newPassword: string },
): Promise<Session> {
  checkPassword(newPassword);
  await confirmPassword(services, person, password);
  await setPassword(services, person, newPassword);
  return signIn(services, { username: person.name, password: newPassword });
}

export async function deleteAccount(
  services: Services,
  person: Person,
  password: string,
): Promise<void> {
  const { db, events, log } = services;
  await confirmPassword(services, person, password);
  await db.$transaction(async (transaction) => {
    const where = { id: person.id };
    // The role as it is now: checking the password took a while.
    if ((await transaction.user.count({ where: { ...where, role: 'admin' } })) > 0)
      await requireAnotherAdmin(transaction, person);
    await transaction.user.deleteMany({ where });
    await recomputePerson(transaction, person.id);
  });
  log.info({ userId: person.id }, 'An account was deleted by its owner');
  events.publish('leaderboard');
  events.publish('submissions');
}
