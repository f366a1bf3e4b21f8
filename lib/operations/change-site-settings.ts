import { recordAdminAction } from '../audit/action-log';
import { Refusal } from '../base/refusal';
import { isTimeZone } from '../base/time-zones';
import type { Queries } from '../db/database';
import { readSiteSettings } from '../db/site-settings';
import type { SiteSettings, SiteSettingsChange } from '../schemas';
import type { Services } from '../services';
import { recomputeAllTotals } from '../standings/totals';

const MIN_CODE_LENGTH = 6;

export interface SettingsChanged {
  before: SiteSettings;
  after: SiteSettings;
}

/** The rules that a schema cannot state. */
function check({ signUp, invitationCode, timeZone }: SiteSettings): void {
  if (signUp === 'invitation' && invitationCode.normalize('NFC').length < MIN_CODE_LENGTH)
    throw new Refusal(422, 'invitationTooShort', { params: { min: MIN_CODE_LENGTH } });
  if (!isTimeZone(timeZone)) throw new Refusal(422, 'noSuchTimeZone', { params: { timeZone } });
}

async function store(
  transaction: Queries,
  { base = {}, ...change }: SiteSettingsChange,
): Promise<SettingsChanged> {
  const before = await readSiteSettings(transaction);
  for (const key of Object.keys(change) as (keyof SiteSettings)[]) {
    if (key in base && before[key] !== base[key] && before[key] !== change[key])
      throw new Refusal(409, 'settingChanged', { params: { setting: key } });
    const value = JSON.stringify(change[key]);
    await transaction.siteSetting.upsert({
      where: { key },
      create: { key, value },
      update: { value },
    });
  }
  const after = await readSiteSettings(transaction);
  check(after);
  if (after.timeZone !== before.timeZone) await recomputeAllTotals(transaction);
  return { before, after };
}

/** Settings that are not named keep their values. */
export async function changeSiteSettings(
  { db, events }: Services,
  change: SiteSettingsChange,
): Promise<SettingsChanged> {
  const changed = await db.$transaction((transaction) => store(transaction, change));
  for (const topic of ['site-settings', 'leaderboard', 'sets'] as const) events.publish(topic);
  return changed;
}

/** A site whose zone nobody has chosen takes that of the first admin's browser to sign in. */
export async function adoptTimeZone(
  services: Services,
  admin: string,
  timeZone: string | undefined,
): Promise<void> {
  if (!timeZone || !isTimeZone(timeZone)) return;
  const changed = await services.db.$transaction(async (transaction) => {
    const isChosen = await transaction.siteSetting.count({ where: { key: 'timeZone' } });
    return isChosen ? null : store(transaction, { timeZone });
  });
  if (!changed || changed.before.timeZone === timeZone) return;
  services.events.publish('leaderboard');
  await recordAdminAction(services, admin, 'adoptTimeZone', { timeZone });
}
