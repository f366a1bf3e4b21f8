'use client';

import { Languages, Moon, Sun } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { useTheme } from 'next-themes';
import type { ReactNode } from 'react';
import { LOCALE_COOKIE } from '@/lib/i18n/locale';
import { Button, buttonClass } from './button';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export function LanguageSwitch(): ReactNode {
  const router = useRouter();
  const [other, name] = useLocale() === 'ko' ? ['en', 'English'] : ['ko', '한국어'];
  function switchLanguage(): void {
    document.cookie = `${LOCALE_COOKIE}=${other}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
    router.refresh();
  }
  return (
    <Button
      variant="quiet"
      icon={Languages}
      lang={other}
      onClick={switchLanguage}
      className="max-sm:px-2"
    >
      <span className="max-sm:sr-only">{name}</span>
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
