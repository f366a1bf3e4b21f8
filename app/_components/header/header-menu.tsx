'use client';

// The browser's own popover. A library's menu would add 24 KB of script to every page.
import clsx from 'clsx';
import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { Button } from '../button';
import { Link } from '../link';

export const MENU_ITEM = {
  role: 'menuitem',
  tabIndex: -1,
  className:
    'flex w-full items-center gap-2 rounded-lg px-2 py-2 -outline-offset-2 hover:bg-sunken focus-visible:bg-sunken [&>svg]:size-4',
};

function itemsOf(menu: HTMLElement): HTMLElement[] {
  return [...menu.querySelectorAll<HTMLElement>('[role=menuitem]')];
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const { key, target, currentTarget: menu } = event;
  if (key === 'Tab') return menu.hidePopover();
  const items = itemsOf(menu);
  const at = items.indexOf(target as HTMLElement);
  const next = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[key];
  if (next === undefined) return;
  event.preventDefault();
  items.at(next)?.focus();
}

interface HeaderMenuProps {
  label: string;
  /** What the button shows. */
  face: ReactNode;
  /** The end of the header that it hangs from. */
  side: 'left' | 'right';
  className?: string;
  children: ReactNode;
}

export function HeaderMenu({ label, face, side, className, children }: HeaderMenuProps): ReactNode {
  const id = useId();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button
        variant="quiet"
        popoverTarget={id}
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        className={className}
      >
        {face}
      </Button>
      <div
        id={id}
        popover="auto"
        role="menu"
        aria-label={label}
        onKeyDown={moveFocus}
        onToggle={({ newState, currentTarget }) => {
          setIsOpen(newState === 'open');
          if (newState === 'open') itemsOf(currentTarget).at(0)?.focus();
        }}
        className={clsx(
          'card inset-auto top-12 w-56 p-1 text-sm text-ink shadow-lg',
          side === 'left' ? 'left-2' : 'right-2',
        )}
      >
        {children}
      </div>
    </>
  );
}

export function MenuLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Link
      href={href}
      prefetch={false}
      onClick={({ currentTarget }) =>
        currentTarget.closest<HTMLElement>('[popover]')?.hidePopover()
      }
      {...MENU_ITEM}
    >
      {children}
    </Link>
  );
}
