import type { SiteSettings } from '../api/schemas';
import { isTimeZone } from '../leaderboard/periods';
import { recomputeAllTotals } from '../leaderboard/totals';
import { Refusal } from '../refusal';
import type { Services } from '../services';
import { readSiteSettings } from './site-settings';

const MIN_CODE_LENGTH = 6;

/** The rules that a schema cannot state. */
function check({ signUp, invitationCode, timeZone }: SiteSettings): void {
  if (signUp === 'invitation' && invitationCode.normalize('NFC').length < MIN_CODE_LENGTH)
    throw new Refusal(422, 'invitationTooShort', { params: { min: MIN_CODE_LENGTH } });
  if (!isTimeZone(timeZone)) throw new Refusal(422, 'noSuchTimeZone', { params: { timeZone } });
}

/** Settings that are not named keep their values. Returns all of them. */
export async function changeSiteSettings(
  { db, events }: Services,
  change: Partial<SiteSettings>,
): Promise<SiteSettings> {
  const changed = await db.$transaction(async (transaction) => {
    const before = await readSiteSettings(transaction);
    for (const [key, given] of Object.entries(change)) {
      const value = JSON.stringify(given);
      await transaction.siteSetting.upsert({
        where: { key },
        create: { key, value },
        update: { value },
      });
    }
    const settings = await readSiteSettings(transaction);
    check(settings);
    if (settings.timeZone !== before.timeZone) await recomputeAllTotals(transaction);
    return settings;
  });
  events.publish('leaderboard');
  return changed;
}
