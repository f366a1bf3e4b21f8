import isEqual from 'lodash/isEqual.js';
import uniqBy from 'lodash/uniqBy.js';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { isRefused, useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { Button, isRepeatedClick } from '@/app/_components/button';
import { Dialog } from '@/app/_components/dialog';
import { Notice } from '@/app/_components/feedback';
import { Field, TextField } from '@/app/_components/fields';
import { type Choosable, ProblemPicker } from '@/app/sets/form/problem-picker';
import { MAX_TRACK_DESCRIPTION } from '@/lib/base/limits';
import type { TrackDetail } from '@/lib/schemas';
import { ProblemOrder } from './problem-order';
import { mergeForms, TEXT_FIELDS, textsOf, toForm, type TrackForm } from './track-form';

interface TrackDialogProps {
  /** Without one, it makes a new track. */
  track?: TrackDetail;
  onClose: () => void;
}

export function TrackDialog({ track, onClose }: TrackDialogProps): ReactNode {
  const t = useTranslations('admin.tracks');
  const shared = useTranslations();
  const api = useApi();
  const router = useRouter();
  const { pending, error, perform } = useAction();
  const [base, setBase] = useState(track);
  const [form, setForm] = useState(() => toForm(track));
  const [known, setKnown] = useState<Choosable[]>(track?.problems ?? []);
  const [conflicts, setConflicts] = useState<(keyof TrackForm)[]>([]);
  const change = (fields: Partial<TrackForm>) => setForm((old) => ({ ...old, ...fields }));
  const learn = (problems: Choosable[]) => setKnown((old) => uniqBy([...old, ...problems], 'slug'));
  const titleOf = (slug: string) => known.find((each) => each.slug === slug)?.title ?? slug;
  const [stored, written] = [toForm(base), textsOf(form).map(({ locale }) => locale)];

  function labelOf(field: keyof TrackForm): string {
    const text = TEXT_FIELDS.find(({ name }) => name === field);
    if (!text) return t('fields.problems');
    return t(`fields.${text.part}`, { language: shared(`admin.texts.locales.${text.locale}`) });
  }

  async function save(mine: TrackForm, from: TrackDetail | undefined): Promise<void> {
    const [{ slug, problems }, texts] = [mine, textsOf(mine)];
    try {
      if (from) {
        const { revision } = from;
        await api('PUT /tracks/{slug}', { params: { slug }, body: { texts, problems, revision } });
      } else await api('POST /tracks', { body: { slug: slug.trim(), texts, problems } });
      router.refresh();
      onClose();
    } catch (failure) {
      if (!isRefused(failure, 'trackChanged')) throw failure;
      const theirs = await api('GET /tracks/{slug}', { params: { slug } });
      const merged = mergeForms({ base: toForm(from), mine, theirs: toForm(theirs) });
      setBase(theirs);
      learn(theirs.problems);
      setForm(merged.form);
      setConflicts(merged.conflicts);
      if (merged.conflicts.length === 0) await save(merged.form, theirs);
    }
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    perform(() => save(form, base));
  }

  function takeTheirs(field: keyof TrackForm): void {
    change({ [field]: stored[field] });
    setConflicts(conflicts.filter((each) => each !== field));
  }

  return (
    <Dialog
      wide
      title={t(track ? 'edit' : 'create')}
      description={t('formLead')}
      unsaved={!isEqual(form, stored)}
      onClose={onClose}
    >
      <form method="post" onSubmit={submit} className="space-y-4">
        <div className="grid gap-4 md:grid-cols-[1fr_2fr]">
          {TEXT_FIELDS.map(({ name, part, locale }) => (
            <Field key={name} label={labelOf(name)}>
              {(control) => (
                <input
                  {...control}
                  required={part === 'title' && (written.length === 0 || written.includes(locale))}
                  maxLength={part === 'title' ? 80 : MAX_TRACK_DESCRIPTION}
                  value={form[name]}
                  onChange={({ target }) => change({ [name]: target.value })}
                />
              )}
            </Field>
          ))}
          {!track && (
            <TextField
              label={t('fields.slug')}
              hint={t('slugHint')}
              value={form.slug}
              onChange={(slug) => change({ slug })}
            />
          )}
        </div>
        <div className="grid gap-4 md:grid-cols-2">
          <ProblemPicker
            known={known}
            chosen={form.problems}
            onChange={(problems, ticked) => {
              learn([ticked]);
              change({ problems });
            }}
          />
          <ProblemOrder
            slugs={form.problems}
            titleOf={titleOf}
            onChange={(problems) => change({ problems })}
          />
        </div>
        {conflicts.length > 0 && (
          <Notice tone="bad">
            <p>{t('conflict.lead')}</p>
            {conflicts.map((field) => (
              <p key={field} className="mt-2 flex flex-wrap items-center justify-between gap-2">
                <span>
                  {labelOf(field)}:{' '}
                  <strong>
                    {field === 'problems' ? stored.problems.map(titleOf).join(', ') : stored[field]}
                  </strong>
                </span>
                <Button onClick={() => takeTheirs(field)}>{t('conflict.take')}</Button>
              </p>
            ))}
          </Notice>
        )}
        {error && <Notice tone="bad">{error}</Notice>}
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>{shared('common.cancel')}</Button>
          <Button
            type="submit"
            onClickCapture={(event) => isRepeatedClick(event) && event.preventDefault()}
            variant="primary"
            busy={pending}
          >
            {conflicts.length > 0 ? t('conflict.keep') : shared('common.save')}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
