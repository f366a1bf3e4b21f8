import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Person } from '@/lib/accounts/accounts';
import { AccountMenu, SignInLink } from './account-menu';
import { Logo } from './logo';
import { NavLink } from './nav-link';
import { LanguageSwitch, ThemeSwitch } from './preferences';

export function SiteHeader({ person }: { person: Person | null }): ReactNode {
  const t = useTranslations('nav');
  return (
    <header className="flex h-13 shrink-0 items-center border-b bg-surface px-2.5 sm:gap-1 sm:px-4">
      <Link
        href="/"
        className="mr-1 flex shrink-0 items-center gap-2 font-bold tracking-tight md:mr-4"
      >
        <Logo />
        <span className="max-md:sr-only">Nemo Judge</span>
      </Link>
      <nav className="flex min-w-0 flex-1 overflow-x-auto">
        <NavLink href="/" section="/problems">
          {t('problems')}
        </NavLink>
        <NavLink href="/leaderboard">{t('leaderboard')}</NavLink>
        <NavLink href="/help">{t('help')}</NavLink>
        {person?.role === 'admin' && <NavLink href="/admin">{t('admin')}</NavLink>}
      </nav>
      <LanguageSwitch />
      <ThemeSwitch />
      {person ? <AccountMenu name={person.name} /> : <SignInLink />}
    </header>
  );
}
