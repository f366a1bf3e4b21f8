'use client';

import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { Chip } from '@/app/_components/badges';
import { Button } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import { LocalTime } from '@/app/_components/local-time';
import type { GradeChange } from '@/lib/schemas';
import { openGrade } from './opened-grade';

interface ChangeListProps {
  classId: number;
  changes: GradeChange[];
  /** With those that are not shown yet. */
  count: number;
  mayDismiss: boolean;
}

export function ChangeList({ classId, changes, count, mayDismiss }: ChangeListProps): ReactNode {
  const t = useTranslations('classes.grades.changes');
  const api = useApi();
  const router = useRouter();
  const { pending, error, perform } = useAction();
  const dismiss = (ids: number[]) =>
    perform(async () => {
      await api('POST /classes/{id}/gradebook/changes/dismiss', {
        params: { id: classId },
        body: { ids },
      });
      router.refresh();
    });
  return (
    <section aria-label={t('title', { count })} className="card space-y-2 border-warn p-4">
      <header className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="font-semibold">{t('title', { count })}</h2>
        {mayDismiss && changes.length > 1 && (
          <Button disabled={pending} onClick={() => dismiss(changes.map(({ id }) => id))}>
            {t('dismissAll', { count: changes.length })}
          </Button>
        )}
      </header>
      {error && <Notice tone="bad">{error}</Notice>}
      <ul className="max-h-64 divide-y overflow-y-auto text-sm">
        {changes.map(({ id, username, set, problem, before, after, isOverridden, changedAt }) => (
          <li key={id} className="flex items-center gap-2 py-2">
            <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 wrap-anywhere">
              <button
                className="link min-h-6 text-left"
                onClick={() => openGrade({ username, setId: set.id })}
              >
                {username} · {set.title}
              </button>
              <span className="font-semibold tabular-nums">{t('scores', { before, after })}</span>
              {isOverridden && <Chip>{t('overridden')}</Chip>}
              <span className="text-muted">
                {problem.title} · <LocalTime iso={changedAt} />
              </span>
            </div>
            {mayDismiss && (
              <Button variant="quiet" disabled={pending} onClick={() => dismiss([id])}>
                {t('dismiss')}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
