import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useApi } from '@/app/_client/api';
import { useTask } from '@/app/_client/use-task';
import { Button } from '@/app/_components/button';
import { Dialog } from '@/app/_components/dialog';
import { Notice } from '@/app/_components/feedback';
import { Field } from '@/app/_components/fields';
import type { ProblemSet } from '@/lib/api/schemas';
import { type Choosable, ProblemPicker } from './problem-picker';

/** As a `datetime-local` field has it: on the browser's clock, to the minute. */
function toField(iso: string | null | undefined): string {
  if (!iso) return '';
  const date = new Date(iso);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** A time that was not touched keeps its seconds, so that no solve turns late by an edit of the title. */
function fromField(value: string, stored: string | null | undefined): string | null {
  if (value === toField(stored)) return stored ?? null;
  return value ? new Date(value).toISOString() : null;
}

export interface SetDialogProps {
  /** Without one, it makes a new set. */
  set?: ProblemSet;
  problems: Choosable[];
}

export function SetDialog({
  set,
  problems,
  onClose,
}: SetDialogProps & { onClose: () => void }): ReactNode {
  const t = useTranslations('admin.sets');
  const common = useTranslations('common');
  const api = useApi();
  const router = useRouter();
  const { pending, error, perform } = useTask();
  const [title, setTitle] = useState(set?.title ?? '');
  const [times, setTimes] = useState({
    opensAt: toField(set?.opensAt),
    dueAt: toField(set?.dueAt),
  });
  const [chosen, setChosen] = useState(set?.problems.map(({ slug }) => slug) ?? []);
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();

  function save(event: SubmitEvent): void {
    event.preventDefault();
    perform(async () => {
      const opensAt = fromField(times.opensAt, set?.opensAt);
      const body = { title, opensAt, dueAt: fromField(times.dueAt, set?.dueAt), problems: chosen };
      await (set ? api('PUT', `/sets/${set.id}`, { body }) : api('POST', '/sets', { body }));
      router.refresh();
      onClose();
    });
  }

  return (
    <Dialog
      wide
      title={t(set ? 'edit' : 'create')}
      description={t('formLead', { timeZone })}
      onClose={onClose}
    >
      <form method="post" onSubmit={save} className="space-y-4">
        <div className="grid gap-4 md:grid-cols-3">
          <Field label={t('name')}>
            {(control) => (
              <input
                {...control}
                required
                maxLength={80}
                value={title}
                onChange={({ target }) => setTitle(target.value)}
              />
            )}
          </Field>
          {(['opensAt', 'dueAt'] as const).map((name) => (
            <Field key={name} label={t(`${name}.label`)} hint={t(`${name}.hint`)}>
              {(control) => (
                <input
                  {...control}
                  type="datetime-local"
                  min="2000-01-02T00:00"
                  max="2999-12-30T00:00"
                  value={times[name]}
                  onChange={({ target }) => setTimes({ ...times, [name]: target.value })}
                />
              )}
            </Field>
          ))}
        </div>
        <ProblemPicker problems={problems} chosen={chosen} onChange={setChosen} />
        {error && <Notice tone="bad">{error}</Notice>}
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>{common('cancel')}</Button>
          <Button type="submit" variant="primary" busy={pending} disabled={chosen.length === 0}>
            {common('save')}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
