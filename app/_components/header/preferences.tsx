'use client';

import { Languages, Moon, Sun } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { useTheme } from 'next-themes';
import type { ReactNode } from 'react';
import { type Locale, LOCALE_COOKIE } from '@/lib/i18n/locale';
import { Button, buttonClass } from '../button';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** Each in its own language, for someone who cannot read the other. */
export const LOCALE_NAMES: Record<Locale, string> = { en: 'English', ko: '한국어' };

export function useChooseLocale(): (locale: Locale) => void {
  const router = useRouter();
  return (locale) => {
    document.cookie = `${LOCALE_COOKIE}=${locale}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
    router.refresh();
  };
}

export function LanguageSwitch(): ReactNode {
  const chooseLocale = useChooseLocale();
  const other = useLocale() === 'ko' ? 'en' : 'ko';
  return (
    <Button
      variant="quiet"
      icon={Languages}
      lang={other}
      onClick={() => chooseLocale(other)}
      className="max-lg:px-2"
    >
      <span className="max-lg:sr-only">{LOCALE_NAMES[other]}</span>
    </Button>
  );
}

export function ThemeSwitch(): ReactNode {
  const t = useTranslations('nav');
  const { resolvedTheme, setTheme } = useTheme();
  return (
    <button
      type="button"
      aria-label={t('theme')}
      title={t('theme')}
      onClick={() => setTheme(resolvedTheme === 'dark' ? 'light' : 'dark')}
      className={buttonClass('quiet', true)}
    >
      {/* The server does not know the theme, so the style sheet picks the icon. */}
      <Moon className="size-4 in-[.dark]:hidden" />
      <Sun className="hidden size-4 in-[.dark]:block" />
    </button>
  );
}
