'use client';

import { Languages, SunMoon } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { useTheme } from 'next-themes';
import type { ReactNode } from 'react';
import { LOCALE_COOKIE } from '@/lib/i18n/locale';
import { Button, IconButton } from './button';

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
    <IconButton
      label={t('theme')}
      icon={SunMoon}
      onClick={() => setTheme(resolvedTheme === 'dark' ? 'light' : 'dark')}
    />
  );
}
