import isEqual from 'lodash/isEqual.js';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { isRefused, useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { Button, isRepeatedClick } from '@/app/_components/button';
import { Dialog } from '@/app/_components/dialog';
import { Notice } from '@/app/_components/feedback';
import { Field } from '@/app/_components/fields';
import type { ProblemSet } from '@/lib/schemas';
import { ProblemPicker } from './problem-picker';
import { SetConflicts } from './set-conflicts';
import { mergeForms, type SetForm, toForm, toRequest } from './set-form';

export interface SetDialogProps {
  /** Null for everyone. */
  classId: number | null;
  /** Without one, it makes a new set. */
  set?: ProblemSet;
}

export function SetDialog({
  classId,
  set,
  onClose,
}: SetDialogProps & { onClose: () => void }): ReactNode {
  const t = useTranslations('admin.sets');
  const common = useTranslations('common');
  const api = useApi();
  const router = useRouter();
  const { pending, error, perform } = useAction();
  // The page behind the dialog is live, so `set` may move on from what is being edited.
  const [base, setBase] = useState(set);
  const [form, setForm] = useState(() => toForm(set));
  const [conflicts, setConflicts] = useState<(keyof SetForm)[]>([]);
  const change = (fields: Partial<SetForm>) => setForm((old) => ({ ...old, ...fields }));
  const leaving = base?.problems.filter(
    ({ slug, state }) => state === 'published' && !form.problems.includes(slug),
  );
  const mayWithdraw = base?.phase === 'scheduled' && Boolean(leaving?.length);
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();

  async function save(mine: SetForm, from: ProblemSet | undefined): Promise<void> {
    const body = { ...toRequest(mine, from), classId };
    try {
      if (from) await api('PUT /sets/{id}', { params: { id: from.id }, body });
      else await api('POST /sets', { body });
      router.refresh();
      onClose();
    } catch (failure) {
      if (!from || !isRefused(failure, 'setChanged')) throw failure;
      const theirs = await api('GET /sets/{id}', { params: { id: from.id } });
      const merged = mergeForms({ base: toForm(from), mine, theirs: toForm(theirs) });
      setBase(theirs);
      setForm(merged.form);
      setConflicts(merged.conflicts);
      if (merged.conflicts.length === 0) await save(merged.form, theirs);
    }
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    perform(() => save(form, base));
  }

  function takeTheirs(field: keyof SetForm): void {
    change({ [field]: toForm(base)[field] });
    setConflicts(conflicts.filter((each) => each !== field));
  }

  return (
    <Dialog
      wide
      title={t(set ? 'edit' : 'create')}
      description={t('formLead', { timeZone })}
      unsaved={!isEqual(form, toForm(base))}
      onClose={onClose}
    >
      <form method="post" onSubmit={submit} className="space-y-4">
        <div className="grid gap-4 md:grid-cols-3">
          <Field label={t('name')}>
            {(control) => (
              <input
                {...control}
                required
                maxLength={80}
                value={form.title}
                onChange={({ target }) => change({ title: target.value })}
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
                  value={form[name]}
                  onChange={({ target }) => change({ [name]: target.value })}
                />
              )}
            </Field>
          ))}
        </div>
        <ProblemPicker
          known={base?.problems ?? []}
          chosen={form.problems}
          onChange={(chosen) => change({ problems: chosen })}
        />
        {mayWithdraw && <Notice tone="info">{t('mayWithdraw')}</Notice>}
        {base && conflicts.length > 0 && (
          <SetConflicts theirs={base} fields={conflicts} onTake={takeTheirs} />
        )}
        {error && <Notice tone="bad">{error}</Notice>}
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>{common('cancel')}</Button>
          <Button
            type="submit"
            onClickCapture={(event) => isRepeatedClick(event) && event.preventDefault()}
            variant="primary"
            busy={pending}
            disabled={form.problems.length === 0}
          >
            {conflicts.length > 0 ? t('conflict.keep') : common('save')}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
