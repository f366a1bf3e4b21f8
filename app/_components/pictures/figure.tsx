import type { ReactNode } from 'react';

/** A picture under its caption. */
export function Figure({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <figure aria-label={label} className="flex max-w-full min-w-0 flex-col gap-1">
      <figcaption className="caption">{label}</figcaption>
      {children}
    </figure>
  );
}
