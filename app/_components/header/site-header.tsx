import { Menu } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { can, SITE } from '@/lib/access/policy';
import type { Person } from '@/lib/accounts/person';
import { adminSectionsFor } from '../../admin/sections';
import { Link } from '../link';
import { AccountMenu, SignInLink } from './account-menu';
import { HeaderMenu, MenuLink } from './header-menu';
import { InboxLink } from './inbox-link';
import { Logo } from './logo';
import { NavLink } from './nav-link';
import { LanguageSwitch, ThemeSwitch } from './preferences';

const PLACES = [
  { name: 'problems', href: '/', section: '/problems' },
  { name: 'tracks', href: '/tracks' },
  { name: 'classes', href: '/classes' },
  { name: 'sets', href: '/sets' },
  { name: 'submissions', href: '/submissions' },
  { name: 'leaderboard', href: '/leaderboard' },
  { name: 'help', href: '/help' },
] as const;

interface SiteHeaderProps {
  person: Person | null;
  /** Null for someone who has no use for an inbox. */
  unread: number | null;
}

export function SiteHeader({ person, unread }: SiteHeaderProps): ReactNode {
  const t = useTranslations('nav');
  const href = adminSectionsFor(person).at(0)?.href;
  const hasClasses = Boolean(person?.memberships.length) || can(person, 'administer', SITE);
  const open = PLACES.filter(({ name }) => name !== 'classes' || hasClasses);
  const name = can(person, 'administer', SITE) ? 'admin' : 'studio';
  const places = href ? [...open, { name, href, section: '/admin' } as const] : open;
  return (
    <header className="flex h-13 shrink-0 items-center border-b bg-surface px-2 sm:gap-1 sm:px-4">
      <HeaderMenu
        label={t('menu')}
        face={<Menu className="size-5" />}
        side="left"
        className="mr-1 max-md:px-1.5 md:hidden"
      >
        {places.map(({ name, href }) => (
          <MenuLink key={name} href={href}>
            {t(name)}
          </MenuLink>
        ))}
      </HeaderMenu>
      <Link
        href="/"
        className="mr-auto flex shrink-0 items-center gap-2 font-bold tracking-tight md:mr-3"
      >
        <Logo />
        <span className="md:max-lg:sr-only">Nemo Judge</span>
      </Link>
      <nav className="flex min-w-0 flex-1 overflow-x-auto max-md:hidden">
        {places.map(({ name, ...place }) => (
          <NavLink key={name} {...place}>
            {t(name)}
          </NavLink>
        ))}
      </nav>
      {unread !== null && <InboxLink initial={unread} />}
      <LanguageSwitch />
      <ThemeSwitch />
      {person ? <AccountMenu name={person.name} /> : <SignInLink />}
    </header>
  );
}
