'use client';

import { CircleUser, LogOut, School, Settings } from 'lucide-react';
import { usePathname, useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { buttonClass } from '../button';
import { Notice } from '../feedback';
import { Link } from '../link';
import { profilePath } from '../person-link';
import { HeaderMenu, MENU_ITEM, MenuLink } from './header-menu';

/** Comes back to this page afterwards. */
export function SignInLink(): ReactNode {
  const t = useTranslations('nav');
  const path = usePathname();
  const search = useSearchParams();
  const here = search.size > 0 ? `${path}?${search}` : path;
  const next = /^\/(sign-in|sign-up|setup)$/.test(path) ? search.get('next') : here;
  const query = next && next !== '/' ? { next } : {};
  return (
    <Link href={{ pathname: '/sign-in', query }} className={buttonClass('primary')}>
      {t('signIn')}
    </Link>
  );
}

export function AccountMenu({ name }: { name: string }): ReactNode {
  const t = useTranslations('nav');
  const api = useApi();
  const { error, perform } = useAction();

  function signOut(): void {
    perform(async () => {
      await api('DELETE /session', {});
      // A full load, so that nothing of this account stays in the page.
      window.location.replace(window.location.origin);
    });
  }

  const face = (
    <>
      <CircleUser className="size-4" />
      <span className="max-w-32 truncate max-lg:hidden">{name}</span>
    </>
  );
  return (
    <HeaderMenu label={name} face={face} side="right" className="max-lg:px-2">
      <p aria-hidden className="caption truncate px-2 py-1.5">
        {name}
      </p>
      <MenuLink href={profilePath(name)}>
        <CircleUser />
        {t('profile')}
      </MenuLink>
      <MenuLink href="/join">
        <School />
        {t('joinClass')}
      </MenuLink>
      <MenuLink href="/settings">
        <Settings />
        {t('settings')}
      </MenuLink>
      <button type="button" onClick={signOut} {...MENU_ITEM}>
        <LogOut />
        {t('signOut')}
      </button>
      {error && <Notice tone="bad">{error}</Notice>}
    </HeaderMenu>
  );
}
