'use client';

import clsx from 'clsx';
import { Inbox } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { buttonClass } from '../button';
import { Link } from '../link';
import { useUnreadCount } from './use-unread-count';

export function InboxLink({ initial }: { initial: number }): ReactNode {
  const t = useTranslations('feedbackLinks');
  const count = useUnreadCount(initial);
  return (
    <Link
      href="/inbox"
      prefetch={false}
      aria-label={t('inbox', { count })}
      title={t('inbox', { count })}
      className={clsx(buttonClass('quiet', true), 'relative')}
    >
      <Inbox className="size-4" />
      {count > 0 && (
        <span className="absolute -top-0.5 -right-0.5 min-w-4 rounded-full bg-accent px-1 text-center text-[10px] leading-4 font-bold text-on-accent">
          {count > 99 ? '99+' : count}
        </span>
      )}
    </Link>
  );
}
