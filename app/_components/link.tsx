'use client';

import NextLink, { useLinkStatus } from 'next/link';
import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import { createPortal } from 'react-dom';

function ProgressBar(): ReactNode {
  const t = useTranslations('common');
  return createPortal(
    <div
      role="progressbar"
      aria-label={t('loading')}
      className="fixed inset-x-0 top-0 z-50 h-0.5 origin-left animate-creep bg-accent"
    />,
    document.body,
  );
}

function Progress(): ReactNode {
  return useLinkStatus().pending && <ProgressBar />;
}

/**
 * Shows a bar along the top of the window while its page loads. A `loading.tsx` would do that too,
 * but it sends the status 200 before the page can redirect or turn someone away.
 */
export function Link({ children, ...props }: ComponentProps<typeof NextLink>): ReactNode {
  return (
    <NextLink {...props}>
      {children}
      <Progress />
    </NextLink>
  );
}
