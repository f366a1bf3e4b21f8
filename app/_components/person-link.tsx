import type { ReactNode } from 'react';
import { Link } from './link';

export function profilePath(name: string): string {
  return `/users/${encodeURIComponent(name)}`;
}

export function PersonLink({
  name,
  className = 'hover:underline',
}: {
  name: string;
  className?: string;
}): ReactNode {
  return (
    <Link href={profilePath(name)} prefetch={false} className={className}>
      {name}
    </Link>
  );
}
