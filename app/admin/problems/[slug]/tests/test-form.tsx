import { useTranslations } from 'next-intl';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useApi } from '@/app/_client/api';
import type { Fetched } from '@/app/_client/use-fetched';
import { useTask } from '@/app/_client/use-task';
import { Button } from '@/app/_components/button';
import { Notice, Waiting } from '@/app/_components/feedback';
import { InputField } from '@/app/_components/input-field';
import { TextBlock } from '@/app/_components/text-block';
import type { ProblemDetail, TestDetail, TestPreview } from '@/lib/api/schemas';
import { usePreview } from './use-preview';

export interface TestFormProps {
  problem: ProblemDetail;
  path: string;
  stored?: TestDetail;
  onSaved: (test: TestDetail) => void;
  onClose: () => void;
}

function Preview({ reply, error, twin }: Fetched<TestPreview> & { twin?: string }): ReactNode {
  const t = useTranslations('admin.tests');
  if (error) return <Notice tone="bad">{error}</Notice>;
  if (!reply) return <Waiting>{t('checking')}</Waiting>;
  return (
    <>
      <TextBlock label={t('referenceAnswer')} text={reply.expected} />
      {twin ? (
        <Notice tone="bad">{t('duplicate', { name: twin })}</Notice>
      ) : (
        <Notice tone="good">{t('valid')}</Notice>
      )}
    </>
  );
}

export function TestForm({ problem, path, stored, onSaved, onClose }: TestFormProps): ReactNode {
  const t = useTranslations();
  const api = useApi();
  const { pending, error, perform } = useTask();
  const [input, setInput] = useState(stored?.input ?? '');
  const [name, setName] = useState(stored?.name ?? '');
  const [sample, setSample] = useState(stored?.sample ?? false);

  const isUnchanged = input === stored?.input;
  const checked = usePreview(path, isUnchanged ? '' : input);
  const preview = isUnchanged ? { reply: { ...stored, sameAs: null } } : checked;
  const sameAs = preview.reply?.sameAs;
  const twin = sameAs && sameAs.id !== stored?.id ? sameAs.name : undefined;

  function save(event: SubmitEvent): void {
    event.preventDefault();
    const body = { input: isUnchanged ? undefined : input, name, sample };
    const [method, target] = stored ? ['PATCH', `${path}/${stored.id}`] : ['POST', path];
    perform(() => api<TestDetail>(method, target, { body }).then(onSaved));
  }

  return (
    <form onSubmit={save} className="space-y-4">
      <div className="grid gap-4 md:grid-cols-2">
        <InputField problem={problem} rows={12} value={input} onChange={setInput} />
        <div className="min-w-0 space-y-2">
          {input.trim() === '' ? (
            <p className="pt-5 text-sm text-muted">{t('admin.tests.previewHint')}</p>
          ) : (
            <Preview {...preview} twin={twin} />
          )}
        </div>
      </div>
      <div className="grid items-end gap-4 md:grid-cols-2">
        <label className="block space-y-1">
          <span className="caption block">{t('admin.tests.nameLabel')}</span>
          <input
            className="field"
            maxLength={80}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        </label>
        <label className="flex items-center gap-2 py-2 text-sm">
          <input
            type="checkbox"
            className="size-4 accent-accent"
            checked={sample}
            onChange={(event) => setSample(event.target.checked)}
          />
          {t('admin.tests.sampleLabel')}
        </label>
      </div>
      {error && <Notice tone="bad">{error}</Notice>}
      <div className="flex justify-end gap-2">
        <Button onClick={onClose}>{t('common.cancel')}</Button>
        <Button
          type="submit"
          variant="primary"
          busy={pending}
          disabled={!preview.reply || twin !== undefined}
        >
          {t('common.save')}
        </Button>
      </div>
    </form>
  );
}
