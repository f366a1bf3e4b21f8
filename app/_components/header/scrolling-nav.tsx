'use client';

import clsx from 'clsx';
import { usePathname } from 'next/navigation';
import { type ReactNode, useLayoutEffect, useRef } from 'react';

interface ScrollingNavProps {
  label: string;
  className?: string;
  children: ReactNode;
}

/** A row of links that keeps the current one in view where they do not all fit. */
export function ScrollingNav({ label, className, children }: ScrollingNavProps): ReactNode {
  const row = useRef<HTMLElement>(null);
  const path = usePathname();
  useLayoutEffect(() => {
    const current = row.current?.querySelector<HTMLElement>('[aria-current]');
    if (!row.current || !current) return;
    // `scrollIntoView` would move the page too, and the place from which Tab starts.
    row.current.scrollLeft =
      current.offsetLeft - (row.current.clientWidth - current.offsetWidth) / 2;
  }, [path]);
  return (
    <nav ref={row} aria-label={label} className={clsx('relative flex overflow-x-auto', className)}>
      {children}
    </nav>
  );
}
