import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { subjectOfSettings } from '@/lib/audit/describe-action';
import { readSiteSettings } from '@/lib/db/site-settings';
import { changeSiteSettings } from '@/lib/operations/change-site-settings';

export const GET = handle(ENDPOINTS.readSiteSettings, ({ services }) =>
  readSiteSettings(services.db),
);

export const PATCH = handle(ENDPOINTS.changeSiteSettings, async ({ services, body, subject }) => {
  const changed = await changeSiteSettings(services, body);
  Object.assign(subject, subjectOfSettings(changed));
  return changed.after;
});
