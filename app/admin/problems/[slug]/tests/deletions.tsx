import { Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import { LocalTime } from '@/app/_components/local-time';
import type { TestDeletion } from '@/lib/schemas';

interface Undoing {
  busy: boolean;
  onUndo: (deletion: TestDeletion) => void;
}

export function DeletedNotice({
  deletion,
  busy,
  onUndo,
}: Undoing & { deletion: TestDeletion }): ReactNode {
  const t = useTranslations('admin.tests');
  const { count, name } = deletion;
  const undo = (
    <Button icon={Undo2} disabled={busy} onClick={() => onUndo(deletion)}>
      {t('undo')}
    </Button>
  );
  return (
    <Notice tone="info" action={undo}>
      {t('deleted', { count, name })}
    </Notice>
  );
}

/** Whoever deleted them, and from whichever page. */
export function DeletionList({
  deletions,
  busy,
  onUndo,
}: Undoing & { deletions: TestDeletion[] }): ReactNode {
  const t = useTranslations('admin.tests');
  if (deletions.length === 0) return null;
  const total = deletions.reduce((sum, { count }) => sum + count, 0);
  return (
    <details className="card text-sm">
      <summary className="cursor-pointer px-4 py-2 font-medium">
        {t('recentlyDeleted', { total })}
      </summary>
      <ul className="divide-y border-t">
        {deletions.map((deletion) => (
          <li key={deletion.id} className="flex items-center gap-3 py-1.5 pr-2 pl-4">
            <p className="flex min-w-0 flex-1 flex-wrap justify-between gap-x-3">
              <span className="wrap-anywhere">
                {t('deletion', { name: deletion.name, others: deletion.count - 1 })}
              </span>
              <span className="text-muted">
                <LocalTime iso={deletion.deletedAt} />
              </span>
            </p>
            <Button icon={Undo2} disabled={busy} onClick={() => onUndo(deletion)}>
              {t('restore')}
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
