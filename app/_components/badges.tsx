import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ProblemSummary } from '@/lib/api/schemas';
import type { Messages } from '@/lib/i18n/messages';

const DIFFICULTY_COLOURS = { easy: 'text-good', medium: 'text-warn', hard: 'text-bad' };

export function Chip({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="rounded-md bg-sunken px-1.5 py-0.5 text-xs font-normal whitespace-nowrap text-muted">
      {children}
    </span>
  );
}

export function Difficulty({ difficulty }: Pick<ProblemSummary, 'difficulty'>): ReactNode {
  const t = useTranslations('difficulties');
  return (
    <span className={clsx('font-medium whitespace-nowrap', DIFFICULTY_COLOURS[difficulty])}>
      {t(difficulty)}
    </span>
  );
}

/** A tag that has no translation is shown as it was written. */
export function Tags({ tags }: Pick<ProblemSummary, 'tags'>): ReactNode {
  const t = useTranslations('tags');
  return (
    <span className="inline-flex flex-wrap gap-1">
      {(tags as (keyof Messages['tags'])[]).map((tag) => (
        <Chip key={tag}>{t.has(tag) ? t(tag) : tag}</Chip>
      ))}
    </span>
  );
}
