import { cookies, headers } from 'next/headers';
import { getRequestConfig } from 'next-intl/server';
import { isLocale, LOCALE_COOKIE } from '@/lib/i18n/locale';
import { MESSAGES } from '@/lib/i18n/messages';
import { negotiateLocale } from '@/lib/i18n/negotiate';

const { timeZone } = Intl.DateTimeFormat().resolvedOptions();

export default getRequestConfig(async () => {
  const chosen = (await cookies()).get(LOCALE_COOKIE)?.value;
  const locale = isLocale(chosen)
    ? chosen
    : negotiateLocale((await headers()).get('accept-language'));
  return { locale, messages: MESSAGES[locale], timeZone };
});
