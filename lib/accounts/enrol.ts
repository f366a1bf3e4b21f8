import type { Enrolled } from '../api/schemas';
import type { Queries } from '../db/database';
import type { Locale } from '../i18n/locale';
import { translateRefusal, TRANSLATORS } from '../i18n/translate';
import { mapWithProgress, type Progress } from '../progress';
import { isRefusal, Refusal } from '../refusal';
import type { Services } from '../services';
import { ADMIN_NAME, hashPassword, insertAccount } from './accounts';
import {
  checkName,
  checkPassword,
  generatePassword,
  isNameValid,
  usernameKey,
} from './credentials';
import { readRoster, type RosterEntry } from './roster';

const FAULTS_SHOWN = 10;

/** Refuses a list with all its faulty lines at once, so that it can be mended in one go. */
async function checkEntries(db: Queries, entries: RosterEntry[], locale: Locale): Promise<void> {
  const keys = entries.map(({ name }) => usernameKey(name));
  const existing = await db.user.findMany({
    where: { username: { in: keys.filter((_key, index) => isNameValid(entries[index].name)) } },
    select: { username: true },
  });
  const taken = new Set([ADMIN_NAME, ...existing.map(({ username }) => username)]);

  const faults = entries.flatMap(({ line, name, password }, index) => {
    try {
      checkName(name);
      const first = entries[keys.indexOf(keys[index])].line;
      if (first !== line) throw new Refusal(422, 'rosterRepeat', { params: { name, first } });
      if (taken.has(keys[index])) throw new Refusal(409, 'nameTaken', { params: { name } });
      if (password) checkPassword(password);
      return [];
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const message = translateRefusal(error, locale);
      return [TRANSLATORS[locale]('judge.onLine', { line, message })];
    }
  });
  if (faults.length === 0) return;
  const shown = faults.slice(0, FAULTS_SHOWN);
  if (faults.length > shown.length) shown.push('…');
  throw new Refusal(422, 'rosterFaults', {
    params: { count: faults.length },
    log: shown.join('\n'),
  });
}

/** Creates a learner's account for every name of a class list, or for none. */
export async function enrol(
  { services, locale, progress }: { services: Services; locale: Locale; progress: Progress },
  roster: Uint8Array,
): Promise<Enrolled[]> {
  const { db } = services;
  const entries = readRoster(roster);
  await checkEntries(db, entries, locale);
  // Hashing is slow on purpose, so it is done before the transaction.
  const accounts = await mapWithProgress(entries, progress, async ({ name, password }) => {
    const generated = password ? null : generatePassword();
    const passwordHash = await hashPassword(services, generated ?? password);
    return { name: checkName(name), role: 'learner' as const, passwordHash, generated };
  });
  // If the admin has left, nobody would ever see the passwords.
  progress.signal.throwIfAborted();
  await db.$transaction(
    async (transaction) => {
      for (const account of accounts) await insertAccount(transaction, account);
    },
    { timeout: 60_000 },
  );
  return accounts.map(({ name, generated }) => ({ username: name, password: generated }));
}
