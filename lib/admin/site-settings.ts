// What admins set in the browser. A new setting is a field of `siteSettings` and a default here.
import { type SiteSettings, siteSettings } from '../api/schemas';
import type { Database, Queries } from '../db/database';
import { Refusal } from '../refusal';

const DEFAULTS: SiteSettings = {
  signUp: 'open',
  invitationCode: '',
  // Not the host's own, which can differ between web processes and change under stored totals.
  timeZone: 'UTC',
  editorialLock: 'none',
  peopleVisibleTo: 'anyone',
};

const MIN_CODE_LENGTH = 6;

export async function readSiteSettings(db: Queries): Promise<SiteSettings> {
  const rows = await db.siteSetting.findMany();
  const stored = rows.map(({ key, value }): [string, unknown] => [key, JSON.parse(value)]);
  return siteSettings.parse({ ...DEFAULTS, ...Object.fromEntries(stored) });
}

/** The rules that span several settings. */
function check({ signUp, invitationCode }: SiteSettings): void {
  if (signUp === 'invitation' && invitationCode.normalize('NFC').length < MIN_CODE_LENGTH)
    throw new Refusal(422, 'invitationTooShort', { params: { min: MIN_CODE_LENGTH } });
}

/** Settings that are not named keep their values. Returns all of them. */
export function changeSiteSettings(
  db: Database,
  change: Partial<SiteSettings>,
): Promise<SiteSettings> {
  return db.$transaction(async (transaction) => {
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
    return settings;
  });
}
