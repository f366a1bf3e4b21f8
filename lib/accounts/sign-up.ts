import { hashOf } from '@/judge/hash';
import { readSiteSettings } from '../admin/site-settings';
import { Refusal } from '../refusal';
import type { Services } from '../services';
import { createAccount, type Credentials, type Person } from './accounts';
import { usernameKey } from './credentials';

/** Strangers have no account, and a class may share one address, so all guesses count together. */
const EVERYONE = 'everyone';

async function checkInvitation({ limits }: Services, typed: string, code: string): Promise<void> {
  if (typed.trim() === '') throw new Refusal(403, 'invitationRequired');
  await limits.wrongInvitations.take(EVERYONE);
  // A code is copied from a board, so it is folded as names are. Hashes hide it from a stopwatch.
  if (hashOf(usernameKey(typed)) !== hashOf(usernameKey(code)))
    throw new Refusal(403, 'wrongInvitation');
  await limits.wrongInvitations.reset(EVERYONE);
}

/** Every way in which a stranger makes a learner's account goes through here. */
export async function signUp(
  services: Services,
  { invitation = '', ...credentials }: Credentials & { invitation?: string },
): Promise<Person> {
  const settings = await readSiteSettings(services.db);
  if (settings.signUp === 'closed') throw new Refusal(403, 'signUpClosed');
  if (settings.signUp === 'invitation')
    await checkInvitation(services, invitation, settings.invitationCode);
  return createAccount(services, credentials, 'learner');
}
