import { ADMINS } from '../access/filters';
import { Refusal } from '../base/refusal';
import type { Services } from '../services';
import { ADMIN_NAME, createAccount, type Credentials } from './accounts';
import type { Person } from './person';
import { isSameSecret, signatureOf } from './signature';

export type FirstAdmin = 'exists' | 'created' | 'invited';

async function hasAdmin({ db }: Services): Promise<boolean> {
  return (await db.user.count({ where: ADMINS })) > 0;
}

/** On a site with no admin: creates one from the settings, or else opens the set-up link. */
export async function prepareFirstAdmin(services: Services): Promise<FirstAdmin> {
  if (await hasAdmin(services)) return 'exists';
  const password = services.settings.adminPassword;
  if (password === undefined) {
    services.startUp.setupToken = await signatureOf(services, 'first admin');
    return 'invited';
  }
  await createAccount(services, { username: ADMIN_NAME, password }, 'admin');
  return 'created';
}

export async function isSetupOpen(services: Services, token: string): Promise<boolean> {
  if (await hasAdmin(services)) return false;
  const { setupToken } = services.startUp;
  return setupToken !== null && isSameSecret(token, setupToken);
}

export async function claimSetup(
  services: Services,
  token: string,
  credentials: Credentials,
): Promise<Person> {
  const { startUp } = services;
  if (!(await isSetupOpen(services, token)) || !startUp.setupToken)
    throw new Refusal(403, 'setupClosed');
  startUp.setupToken = null;
  try {
    return await createAccount(services, credentials, 'admin');
  } catch (error) {
    startUp.setupToken = token;
    throw error;
  }
}
