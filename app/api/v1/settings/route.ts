import { changeSiteSettings } from '@/lib/admin/change-site-settings';
import { readSiteSettings } from '@/lib/admin/site-settings';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';

export const GET = handle(ENDPOINTS.readSiteSettings, ({ services }) =>
  readSiteSettings(services.db),
);

export const PATCH = handle(ENDPOINTS.changeSiteSettings, ({ services, body, subject }) => {
  // The log has sentences for sign-up alone, and a general one for any other change.
  const { signUp, invitationCode, ...others } = body;
  if (Object.keys(others).length === 0 && (signUp ?? invitationCode) !== undefined)
    subject.signUp = signUp ?? 'code';
  return changeSiteSettings(services, body);
});
