import { Lock, LockOpen, Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type FormEvent, type ReactNode, useState } from 'react';
import { useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { Button } from '@/app/_components/button';
import { Dialog } from '@/app/_components/dialog';
import { Notice } from '@/app/_components/feedback';
import { Field } from '@/app/_components/fields';
import { MAX_ADDED_MINUTES } from '@/lib/base/limits';
import type { LiveExam } from '@/lib/schemas';

type Change = 'addTime' | 'release' | 'takeBack';

interface ChangeDialogProps {
  setId: number;
  change: Change;
  /** As it was when the dialog opened, so that sending twice adds the time once. */
  revision: number;
  onClose: () => void;
}

function ChangeDialog({ setId, change, revision, onClose }: ChangeDialogProps): ReactNode {
  const t = useTranslations('admin.exam');
  const common = useTranslations('common');
  const api = useApi();
  const router = useRouter();
  const { pending, error, perform } = useAction();
  const [minutes, setMinutes] = useState('10');
  const params = { id: setId };
  const requests = {
    addTime: () =>
      api('POST /sets/{id}/added-time', { params, body: { minutes: Number(minutes), revision } }),
    release: () => api('PUT /sets/{id}/release', { params }),
    takeBack: () => api('DELETE /sets/{id}/release', { params }),
  };

  function send(event: FormEvent): void {
    event.preventDefault();
    perform(async () => {
      await requests[change]();
      router.refresh();
      onClose();
    });
  }
  return (
    <Dialog
      title={t(`${change}.title`)}
      description={t(`${change}.lead`)}
      unsaved={false}
      onClose={onClose}
    >
      <form onSubmit={send} className="space-y-4">
        {change === 'addTime' && (
          <Field label={t('minutes')}>
            {(control) => (
              <input
                {...control}
                type="number"
                required
                min={1}
                max={MAX_ADDED_MINUTES}
                value={minutes}
                onChange={({ target }) => setMinutes(target.value)}
              />
            )}
          </Field>
        )}
        {error && <Notice tone="bad">{error}</Notice>}
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>{common('cancel')}</Button>
          <Button type="submit" variant="primary" busy={pending}>
            {t(`${change}.button`)}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

export function ExamButtons({ setId, exam }: { setId: number; exam: LiveExam }): ReactNode {
  const t = useTranslations('admin.exam');
  const [asked, setAsked] = useState<{ change: Change; revision: number } | null>(null);
  const { phase, revision } = exam;
  const ask = (change: Change) => () => setAsked({ change, revision });
  return (
    <div className="flex flex-wrap gap-2">
      {phase === 'released' ? (
        <Button icon={Lock} onClick={ask('takeBack')}>
          {t('takeBack.button')}
        </Button>
      ) : (
        <>
          <Button icon={Plus} onClick={ask('addTime')}>
            {t('addTime.button')}
          </Button>
          <Button
            icon={LockOpen}
            variant={phase === 'due' ? 'primary' : 'plain'}
            disabled={phase !== 'due'}
            title={phase === 'due' ? undefined : t('release.notYet')}
            onClick={ask('release')}
          >
            {t('release.button')}
          </Button>
        </>
      )}
      {asked && <ChangeDialog setId={setId} {...asked} onClose={() => setAsked(null)} />}
    </div>
  );
}
