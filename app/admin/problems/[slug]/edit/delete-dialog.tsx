import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { Button } from '@/app/_components/button';
import { Dialog } from '@/app/_components/dialog';
import { Notice } from '@/app/_components/feedback';

export function DeleteDialog({ slug, onClose }: { slug: string; onClose: () => void }): ReactNode {
  const t = useTranslations();
  const api = useApi();
  const router = useRouter();
  const { pending, error, perform } = useAction();
  const remove = () =>
    perform(async () => {
      await api('DELETE /problems/{slug}', { params: { slug } });
      router.replace('/admin');
    });
  return (
    <Dialog
      title={t('admin.lifecycle.deleteTitle', { slug })}
      description={t('admin.lifecycle.deleteLead')}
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
