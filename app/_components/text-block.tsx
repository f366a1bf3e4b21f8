import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { excerpt } from '@/judge/contract/excerpt';

interface TextBlockProps {
  label: string;
  text: string;
  tone?: 'bad';
}

/** Text from a user or a program, shown as it is. */
export function TextBlock({ label, text, tone }: TextBlockProps): ReactNode {
  const t = useTranslations('common');
  return (
    <figure className="flex max-w-full min-w-24 flex-col gap-1" aria-label={label}>
      <figcaption className="caption">{label}</figcaption>
      <pre
        tabIndex={0}
        className={clsx(
          'max-h-60 flex-1 overflow-auto rounded-lg px-3 py-2 font-mono text-[13px] leading-5 wrap-anywhere whitespace-pre-wrap',
          tone === 'bad' ? 'bg-bad/8' : 'bg-sunken',
        )}
      >
        {text === '' ? (
          <span className="font-sans text-muted">{t('emptyText')}</span>
        ) : (
          excerpt(text)
        )}
      </pre>
    </figure>
  );
}
