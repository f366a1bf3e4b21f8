import isEqual from 'lodash/isEqual.js';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { isRefused, useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { Button, isRepeatedClick } from '@/app/_components/button';
import { Dialog } from '@/app/_components/dialog';
import { Notice } from '@/app/_components/feedback';
import type { ProblemSet } from '@/lib/schemas';
import { ProblemsFields } from './problems-fields';
import { SetConflicts } from './set-conflicts';
import { mergeForms, type NamedLanguage, type SetForm, toForm, toRequest } from './set-form';
import { TermsFields } from './terms-fields';

export interface SetDialogProps {
  /** Null for everyone. */
  classId: number | null;
  /** Without one, it makes a new set. */
  set?: ProblemSet;
  languages: NamedLanguage[];
}

export function SetDialog({
  classId,
  set,
  languages,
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
  const [warned, setWarned] = useState<{ form: SetForm; warnings: string[] }>();
  // They hold only for the values that they were given for.
  const shownWarnings = warned && isEqual(warned.form, form) ? warned.warnings : [];
  const change = (fields: Partial<SetForm>) => setForm((old) => ({ ...old, ...fields }));
  const leaving = base?.problems.filter(
    ({ slug, state }) => state === 'published' && !form.problems.includes(slug),
  );
  const mayWithdraw = base?.phase === 'scheduled' && Boolean(leaving?.length);
  const saveLabel = shownWarnings.length > 0 ? t('saveAnyway') : common('save');
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();

  async function save(mine: SetForm, from: ProblemSet | undefined): Promise<void> {
    const body = { ...toRequest(mine, from), classId };
    try {
      const { warnings } = await api('POST /sets/preview', { body: { ...body, id: from?.id } });
      if (warnings.some((warning) => !shownWarnings.includes(warning))) {
        setConflicts([]);
        return setWarned({ form: mine, warnings });
      }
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
        <TermsFields
          form={form}
          languages={languages}
          hasWeight={classId !== null}
          onChange={change}
        />
        <ProblemsFields
          stored={base?.problems ?? []}
          chosen={form.problems}
          onChange={(choose) => setForm((old) => ({ ...old, problems: choose(old.problems) }))}
        />
        {mayWithdraw && <Notice tone="info">{t('mayWithdraw')}</Notice>}
        {base && conflicts.length > 0 && (
          <SetConflicts
            theirs={base}
            languages={languages}
            fields={conflicts}
            onTake={takeTheirs}
          />
        )}
        {shownWarnings.length > 0 && (
          <Notice tone="bad">
            <p>{t('warningsLead')}</p>
            <ul className="mt-1 list-disc space-y-1 pl-4">
              {shownWarnings.map((warning) => (
                <li key={warning}>{warning}</li>
              ))}
            </ul>
          </Notice>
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
            {conflicts.length > 0 ? t('conflict.keep') : saveLabel}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
