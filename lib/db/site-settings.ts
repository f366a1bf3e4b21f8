// What admins set in the browser. A new setting is a field of `siteSettings` and a default here.
import { type SiteSettings, siteSettings } from '../schemas';
import type { Queries } from './database';

const DEFAULTS: SiteSettings = {
  signUp: 'open',
  invitationCode: '',
  // Not the host's own, which can differ between web processes and change under stored totals.
  timeZone: 'UTC',
  editorialLock: 'none',
  tagsVisible: 'always',
  peopleVisibleTo: 'anyone',
};

export async function readSiteSettings(db: Queries): Promise<SiteSettings> {
  const rows = await db.siteSetting.findMany();
  const stored = rows.map(({ key, value }): [string, unknown] => [key, JSON.parse(value)]);
  return siteSettings.parse({ ...DEFAULTS, ...Object.fromEntries(stored) });
}
