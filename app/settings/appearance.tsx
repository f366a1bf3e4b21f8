'use client';

import { useLocale, useTranslations } from 'next-intl';
import { useTheme } from 'next-themes';
import { type ReactNode, useSyncExternalStore } from 'react';
import { LOCALES } from '@/lib/i18n/locale';
import { SelectField } from '../_components/fields';
import { LOCALE_NAMES, useChooseLocale } from '../_components/header/preferences';

const THEMES = ['system', 'light', 'dark'] as const;
const neverChanges = () => () => {};

export function Appearance(): ReactNode {
  const t = useTranslations('learners.settings.appearance');
  const locale = useLocale();
  const chooseLocale = useChooseLocale();
  const { theme, setTheme } = useTheme();
  // The server does not know the theme, and the first drawing must agree with the server's.
  const shownTheme = useSyncExternalStore(
    neverChanges,
    () => theme,
    () => undefined,
  );
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <SelectField
        label={t('language')}
        value={locale}
        options={LOCALES}
        nameOf={(option) => LOCALE_NAMES[option]}
        onChange={chooseLocale}
      />
      <SelectField
        label={t('theme')}
        value={THEMES.find((each) => each === shownTheme) ?? 'system'}
        options={THEMES}
        nameOf={(option) => t(`themes.${option}`)}
        onChange={setTheme}
      />
    </div>
  );
}
