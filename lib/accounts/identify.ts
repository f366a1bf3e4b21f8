// Who made a request, by its token or else its cookie.
import { createHash } from 'node:crypto';
import { parseCookies } from 'better-auth/cookies';
import { ACTIVE } from '../access/filters';
import { inLearnerView, LEARNER_VIEW_COOKIE } from '../access/learner-view';
import { Refusal } from '../base/refusal';
import type { Services } from '../services';
import { type Person, PERSON_FIELDS } from './person';

const OWNER = { user: { select: PERSON_FIELDS } };

export function tokenIn(headers: Headers): string | undefined {
  return /^Bearer +(.+)$/i.exec(headers.get('authorization') ?? '')?.[1];
}

/** A token lies in scripts and shell histories, so a leaked one must not take over its account. */
export function requireBrowser(headers: Headers): void {
  if (tokenIn(headers) !== undefined) throw new Refusal(403, 'notWithToken');
}

/** Each call reads afresh, so it gives null once the session or the token has ended. */
export type Identifier = () => Promise<Person | null>;

export async function identifierOf({ db, auth }: Services, headers: Headers): Promise<Identifier> {
  const token = tokenIn(headers);
  if (token !== undefined) {
    // better-auth's own check writes on every use, and takes a locked database for a wrong token.
    const where = { key: createHash('sha256').update(token).digest('base64url'), user: ACTIVE };
    return async () => (await db.apikey.findFirst({ where, select: OWNER }))?.user ?? null;
  }
  const found = headers.has('cookie') ? await auth.api.getSession({ headers }) : null;
  const viewed = parseCookies(headers.get('cookie') ?? '').get(LEARNER_VIEW_COOKIE);
  return async () => {
    if (!found) return null;
    const sessions = { some: { id: found.session.id, expiresAt: { gt: new Date() } } };
    const where = { id: found.user.id, ...ACTIVE, sessions };
    const person = await db.user.findFirst({ where, ...OWNER.user });
    return person && viewed && /^\d{1,9}$/.test(viewed)
      ? inLearnerView(person, Number(viewed))
      : person;
  };
}

export async function identify(services: Services, headers: Headers): Promise<Person | null> {
  return (await identifierOf(services, headers))();
}
