import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { Button } from '@/app/_components/button';
import { Dialog } from '@/app/_components/dialog';
import { Notice } from '@/app/_components/feedback';

export function ReleaseDialog({ slug, onClose }: { slug: string; onClose: () => void }): ReactNode {
  const t = useTranslations();
  const api = useApi();
  const router = useRouter();
  const { pending, error, perform } = useAction();
  async function release(): Promise<void> {
    await api('PUT /problems/{slug}/release', { params: { slug } });
    router.refresh();
    onClose();
  }
  const title = t('admin.lifecycle.release');
  return (
    <Dialog title={title} description={t('admin.lifecycle.releaseLead')} onClose={onClose}>
      {error && <Notice tone="bad">{error}</Notice>}
      <div className="flex justify-end gap-2">
        <Button onClick={onClose}>{t('common.cancel')}</Button>
        <Button variant="primary" busy={pending} onClick={() => perform(release)}>
          {title}
        </Button>
      </div>
    </Dialog>
  );
}
