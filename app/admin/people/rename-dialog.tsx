import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { Button } from '@/app/_components/button';
import { Dialog } from '@/app/_components/dialog';
import { Notice } from '@/app/_components/feedback';
import { TextField } from '@/app/_components/fields';

export function RenameDialog({ name, onClose }: { name: string; onClose: () => void }): ReactNode {
  const t = useTranslations('admin.people.accounts.rename');
  const common = useTranslations('common');
  const api = useApi();
  const router = useRouter();
  const { pending, error, perform } = useAction();
  const [username, setUsername] = useState(name);

  function send(event: SubmitEvent): void {
    event.preventDefault();
    perform(async () => {
      await api('PUT /people/{name}/name', { params: { name }, body: { username } });
      onClose();
      router.refresh();
    });
  }

  return (
    <Dialog
      title={t('title', { name })}
      description={t('lead')}
      unsaved={false}
      onClose={() => pending || onClose()}
    >
      <form onSubmit={send} className="space-y-4">
        <TextField label={t('newName')} value={username} onChange={setUsername} />
        {error && <Notice tone="bad">{error}</Notice>}
        <div className="flex justify-end gap-2">
          <Button disabled={pending} onClick={onClose}>
            {common('cancel')}
          </Button>
          <Button type="submit" variant="primary" busy={pending} disabled={username === name}>
            {t('action')}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
