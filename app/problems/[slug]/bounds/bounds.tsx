import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ProblemDetail } from '@/lib/schemas';
import { describeBounds } from './describe-bounds';

const CONSTRAINTS_HEADING = /^(?:#{1,6} |\*\*)\s*(?:constraints?\b|제한|제약)/im;

/** The bounds of the input, from its spec. They are folded away if the statement has its own. */
export function Bounds({
  rules,
  statement,
}: Pick<ProblemDetail, 'rules' | 'statement'>): ReactNode {
  const t = useTranslations('bounds');
  const lines = describeBounds(rules, useLocale());
  if (lines.length === 0) return null;
  const list = (
    <ul>
      {lines.map((line, index) => (
        <li key={index}>
          {line.split('`').map((part, at) => (at % 2 === 0 ? part : <code key={at}>{part}</code>))}
        </li>
      ))}
    </ul>
  );
  return CONSTRAINTS_HEADING.test(statement) ? (
    <details className="markdown -mt-3">
      <summary className="mb-0 w-fit text-sm text-muted hover:text-ink">{t('folded')}</summary>
      {list}
    </details>
  ) : (
    <section className="markdown -mt-3">
      <h2>{t('title')}</h2>
      {list}
    </section>
  );
}
