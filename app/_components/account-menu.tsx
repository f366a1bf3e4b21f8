'use client';

import { CircleUser, LogOut } from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import { useApi } from '../_client/api';
import { useTask } from '../_client/use-task';
import { Button, buttonClass } from './button';
import { Notice } from './feedback';

/** Comes back to this page afterwards. */
export function SignInLink(): ReactNode {
  const t = useTranslations('nav');
  const path = usePathname();
  const query = /^\/(sign-in|sign-up|setup|)$/.test(path) ? {} : { next: path };
  return (
    <Link href={{ pathname: '/sign-in', query }} className={buttonClass('primary')}>
      {t('signIn')}
    </Link>
  );
}

export function AccountMenu({ name }: { name: string }): ReactNode {
  const t = useTranslations('nav');
  const api = useApi();
  const { error, perform } = useTask();

  function signOut(event: Event): void {
    event.preventDefault();
    perform(async () => {
      await api('DELETE', '/session');
      // A full load, so that nothing of this account stays in the page.
      window.location.replace(window.location.origin);
    });
  }

  return (
    <DropdownMenu.Root>
      <DropdownMenu.Trigger asChild>
        <Button variant="quiet" icon={CircleUser} className="max-sm:px-2">
          <span className="max-w-36 truncate max-sm:sr-only">{name}</span>
        </Button>
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align="end"
          sideOffset={6}
          className="card z-50 w-56 p-1 text-sm shadow-lg"
        >
          <DropdownMenu.Label className="caption truncate px-2 py-1.5">{name}</DropdownMenu.Label>
          <DropdownMenu.Item
            onSelect={signOut}
            className="flex cursor-pointer items-center gap-2 rounded-lg px-2 py-1.5 outline-none data-highlighted:bg-sunken"
          >
            <LogOut className="size-4" />
            {t('signOut')}
          </DropdownMenu.Item>
          {error && <Notice tone="bad">{error}</Notice>}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
