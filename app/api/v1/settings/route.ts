import { changeSiteSettings, readSiteSettings } from '@/lib/admin/site-settings';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';

export const GET = handle(ENDPOINTS.readSiteSettings, ({ services }) =>
  readSiteSettings(services.db),
);

export const PATCH = handle(ENDPOINTS.changeSiteSettings, ({ services, body, subject }) => {
  if (body.signUp) subject.signUp = body.signUp;
  else if (body.invitationCode !== undefined) subject.signUp = 'code';
  return changeSiteSettings(services.db, body);
});
