// Generated passwords wait for whoever made them, in case the reply that had them is lost.
import { symmetricDecrypt, symmetricEncrypt } from 'better-auth/crypto';
import { usernameKey } from '../../base/credentials';
import type { Enrolled } from '../../schemas';
import type { Services } from '../../services';
import type { Person } from '../person';

/** Housekeeping deletes the rows that are older. */
const HELD_MS = 24 * 60 * 60 * 1000;

export async function sealPassword({ auth }: Services, password: string): Promise<string> {
  return symmetricEncrypt({ key: (await auth.$context).secret, data: password });
}

/** With a class, only those of the accounts that were created for it. */
export async function listHeldPasswords(
  { db, auth }: Services,
  admin: Person,
  createdForId?: number,
): Promise<Enrolled[]> {
  const rows = await db.heldPassword.findMany({
    where: {
      adminId: admin.id,
      user: { createdForId },
      createdAt: { gt: new Date(Date.now() - HELD_MS) },
    },
    include: { user: { select: { name: true } } },
    orderBy: { id: 'asc' },
  });
  const { secret } = await auth.$context;
  const held: Enrolled[] = [];
  for (const { user, sealed } of rows) {
    // It cannot be read if the site has lost its secret.
    const password = await symmetricDecrypt({ key: secret, data: sealed }).catch(() => null);
    if (password) held.push({ username: user.name, password });
  }
  return held;
}

/** By name, so that a list which was made in another tab meanwhile is kept. */
export async function forgetHeldPasswords(
  { db }: Services,
  admin: Person,
  usernames: string[],
): Promise<void> {
  const saved = new Set(usernames.map(usernameKey));
  const rows = await db.heldPassword.findMany({
    where: { adminId: admin.id },
    select: { id: true, user: { select: { username: true } } },
  });
  const ids = rows.filter(({ user }) => saved.has(user.username)).map(({ id }) => id);
  await db.heldPassword.deleteMany({ where: { id: { in: ids } } });
}
