'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Link } from '../link';

interface NavLinkProps {
  href: string;
  /** The start of the paths that belong to it, if that is not `href`. */
  section?: string;
  children: ReactNode;
}

export function NavLink({ href, section = href, children }: NavLinkProps): ReactNode {
  const path = usePathname();
  return (
    <Link
      href={href}
      aria-current={path === href || path.startsWith(section) ? 'page' : undefined}
      className="rounded-lg px-1.5 py-1.5 text-sm font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-[current]:bg-sunken aria-[current]:text-ink sm:px-3"
    >
      {children}
    </Link>
  );
}
