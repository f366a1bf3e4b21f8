import { createHash } from 'node:crypto';
import { Refusal } from '../refusal';
import type { Services } from '../services';
import { type Credentials, type Person, PERSON_FIELDS } from './accounts';
import { usernameKey } from './credentials';

export interface Session {
  userId: string;
  token: string;
  /** The `Set-Cookie` header that starts it in a browser. */
  headers: Headers;
}

function findActive({ db }: Services, id: string): Promise<Person | null> {
  return db.user.findUnique({ where: { id, suspendedAt: null }, select: PERSON_FIELDS });
}

/** Guesses are limited by account, not by address, since a whole class may share one address. */
async function startSession(
  { auth, limits }: Services,
  { username, password }: Credentials,
): Promise<Session> {
  const key = usernameKey(username).slice(0, 100);
  await limits.wrongPasswords.take(key);
  try {
    const body = { username: key, password };
    const { headers, response } = await auth.api.signInUsername({ body, returnHeaders: true });
    await limits.wrongPasswords.reset(key);
    return { userId: response.user.id, token: response.token, headers };
  } catch (error) {
    const { statusCode = 500 } = error as { statusCode?: number };
    throw statusCode < 500 ? new Refusal(401, 'wrongCredentials') : error;
  }
}

/** Only someone who knows the password learns that the account is suspended. */
export async function signIn(services: Services, credentials: Credentials): Promise<Session> {
  const session = await startSession(services, credentials);
  if (await findActive(services, session.userId)) return session;
  await services.db.session.deleteMany({ where: { token: session.token } });
  throw new Refusal(403, 'accountSuspended');
}

/** Returns the headers that clear the cookie. */
export async function signOut({ auth }: Services, headers: Headers): Promise<Headers> {
  return (await auth.api.signOut({ headers, returnHeaders: true })).headers;
}

export async function createToken(
  { auth }: Services,
  userId: string,
  name?: string,
): Promise<string> {
  return (await auth.api.createApiKey({ body: { userId, name } })).key;
}

export async function exchangePasswordForToken(
  services: Services,
  credentials: Credentials,
): Promise<string> {
  const { userId, token } = await signIn(services, credentials);
  await services.db.session.deleteMany({ where: { token } });
  return createToken(services, userId);
}

/** better-auth's own check writes on every use, and takes a locked database for a wrong token. */
async function findOwnerOf({ db }: Services, token: string): Promise<Person | null> {
  const key = createHash('sha256').update(token).digest('base64url');
  const found = await db.apikey.findFirst({
    where: { key, user: { suspendedAt: null } },
    select: { user: { select: PERSON_FIELDS } },
  });
  return found?.user ?? null;
}

function tokenIn(headers: Headers): string | undefined {
  return /^Bearer +(.+)$/i.exec(headers.get('authorization') ?? '')?.[1];
}

/** A token lies in scripts and shell histories, so a leaked one must not take over its account. */
export function requireBrowser(headers: Headers): void {
  if (tokenIn(headers) !== undefined) throw new Refusal(403, 'notWithToken');
}

/** Who made a request, by its token or else its cookie. The role is read afresh each time. */
export async function identify(services: Services, headers: Headers): Promise<Person | null> {
  const token = tokenIn(headers);
  if (token !== undefined) return findOwnerOf(services, token);
  const session = headers.has('cookie') ? await services.auth.api.getSession({ headers }) : null;
  return session && findActive(services, session.user.id);
}
