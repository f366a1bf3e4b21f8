import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/app/_components/button';
import { Dialog } from '@/app/_components/dialog';
import { Notice } from '@/app/_components/feedback';
import { TextBlock } from '@/app/_components/text-block';
import type { EditPreview } from '@/lib/api/schemas';

interface ConsequencesDialogProps {
  preview: EditPreview;
  onConfirm: () => void;
  onClose: () => void;
}

export function ConsequencesDialog({
  preview,
  onConfirm,
  onClose,
}: ConsequencesDialogProps): ReactNode {
  const t = useTranslations('admin.consequences');
  const { changedAnswers, outdatedSubmissions } = preview;
  const count = changedAnswers.length;
  return (
    <Dialog
      wide={count > 0}
      title={t('title')}
      description={t('answers', { count })}
      onClose={onClose}
    >
      <ul tabIndex={0} className="card max-h-[50dvh] divide-y overflow-auto empty:hidden">
        {changedAnswers.map(({ test, before, after }, index) => (
          <li key={index} className="grid gap-x-4 gap-y-1 p-3 sm:grid-cols-2">
            <h3 className="text-sm font-semibold wrap-anywhere sm:col-span-2">{test}</h3>
            <TextBlock label={t('before')} text={before} />
            <TextBlock label={t('after')} text={after} />
          </li>
        ))}
      </ul>
      {outdatedSubmissions > 0 && (
        <Notice tone="info">{t('outdated', { count: outdatedSubmissions })}</Notice>
      )}
      <div className="flex flex-wrap justify-end gap-2">
        <Button onClick={onClose}>{t('keepEditing')}</Button>
        <Button variant="primary" onClick={onConfirm}>
          {t(count > 0 ? 'replace' : 'confirm')}
        </Button>
      </div>
    </Dialog>
  );
}
