import clsx from 'clsx';
import { useMessages, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ProblemSummary } from '@/lib/schemas';

const DIFFICULTY_COLOURS = { easy: 'text-good', medium: 'text-warn', hard: 'text-bad' };

export function Chip({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="rounded-md bg-sunken px-1.5 py-0.5 text-xs font-normal wrap-anywhere text-muted">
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
export function useTagName(): (tag: string) => string {
  // A tag is no message key: it may have dots, or be named `constructor`.
  const translations = new Map<string, string>(Object.entries(useMessages().tags));
  return (tag) => translations.get(tag) ?? tag;
}

export function Tags({ tags }: Pick<ProblemSummary, 'tags'>): ReactNode {
  const nameOf = useTagName();
  return (
    <span className="inline-flex max-w-full flex-wrap gap-1">
      {tags.map((tag) => (
        <Chip key={tag}>{nameOf(tag)}</Chip>
      ))}
    </span>
  );
}
