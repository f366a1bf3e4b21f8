import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useApi } from '@/app/_client/api';
import { useTask } from '@/app/_client/use-task';
import { Button } from '@/app/_components/button';
import { Dialog } from '@/app/_components/dialog';
import { Notice } from '@/app/_components/feedback';
import type { TestSummary } from '@/lib/api/schemas';

interface DeleteDialogProps {
  path: string;
  test: TestSummary;
  onDeleted: () => void;
  onClose: () => void;
}

export function DeleteDialog({ path, test, onDeleted, onClose }: DeleteDialogProps): ReactNode {
  const t = useTranslations();
  const api = useApi();
  const { pending, error, perform } = useTask();
  const remove = () => perform(() => api('DELETE', `${path}/${test.id}`).then(onDeleted));
  return (
    <Dialog
      title={t('admin.tests.delete', { name: test.name })}
      description={t('admin.tests.deleteLead')}
      onClose={onClose}
    >
      {error && <Notice tone="bad">{error}</Notice>}
      <div className="flex justify-end gap-2">
        <Button onClick={onClose}>{t('common.cancel')}</Button>
        <Button variant="danger" busy={pending} onClick={remove}>
          {t('common.delete')}
        </Button>
      </div>
    </Dialog>
  );
}
