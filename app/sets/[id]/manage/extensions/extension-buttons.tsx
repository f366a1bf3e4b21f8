'use client';

import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { Button, IconButton } from '@/app/_components/button';
import { Dialog } from '@/app/_components/dialog';
import { Notice } from '@/app/_components/feedback';
import type { Extension } from '@/lib/schemas';
import { ExtensionDialog, type ExtensionDialogProps } from './extension-dialog';

export function GiveExtensionButton(props: ExtensionDialogProps): ReactNode {
  const t = useTranslations('admin.sets.extensions');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="primary" icon={Plus} onClick={() => setOpen(true)}>
        {t('give')}
      </Button>
      {isOpen && <ExtensionDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

export function ExtensionButtons({
  set,
  extension,
}: ExtensionDialogProps & { extension: Extension }): ReactNode {
  const t = useTranslations('admin.sets.extensions');
  const api = useApi();
  const router = useRouter();
  const [open, setOpen] = useState<'change' | 'remove' | null>(null);
  const { pending, error, perform } = useAction();
  const { username: name } = extension;
  const close = () => setOpen(null);
  const remove = () =>
    perform(async () => {
      await api('DELETE /sets/{id}/extensions/{username}', {
        params: { id: set.id, username: name },
      });
      router.refresh();
      close();
    });
  return (
    <>
      <IconButton label={t('change', { name })} icon={Pencil} onClick={() => setOpen('change')} />
      <IconButton label={t('remove', { name })} icon={Trash2} onClick={() => setOpen('remove')} />
      {open === 'change' && <ExtensionDialog set={set} extension={extension} onClose={close} />}
      {open === 'remove' && (
        <Dialog title={t('remove', { name })} description={t('removeLead')} onClose={close}>
          {error && <Notice tone="bad">{error}</Notice>}
          <div className="flex justify-end gap-2">
            <Button onClick={close}>{t('keep')}</Button>
            <Button variant="danger" busy={pending} onClick={remove}>
              {t('confirmRemoval')}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
