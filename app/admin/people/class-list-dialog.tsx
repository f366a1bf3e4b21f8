import { FileUp } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { ApiError } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { Button } from '@/app/_components/button';
import { Dialog } from '@/app/_components/dialog';
import { Notice } from '@/app/_components/feedback';
import { FileButton } from '@/app/_components/file-button';
import { ProgressBar } from '@/app/_components/progress-bar';
import { AccountCounts } from './account-counts';
import { ClassListTable, LayoutFields } from './class-list-table';
import { type Listed, type Previewed, useClassList, useListWords } from './use-class-list';

interface ClassListDialogProps {
  classId?: number;
  onEnrolled: (accounts: Listed[]) => void;
  onClose: () => void;
}

/** Takes a list, shows what it would create, and then creates that. */
export function ClassListDialog({ classId, onEnrolled, onClose }: ClassListDialogProps): ReactNode {
  const t = useTranslations('admin.people.enrol');
  const words = useListWords(classId);
  const { pending, error, perform } = useAction();
  const { preview, step, look, create, dropPreview } = useClassList(classId);
  const [text, setText] = useState('');
  const isCreating = step?.phase === 'working';
  const faults = preview?.items.filter(({ fault }) => fault).length ?? 0;

  async function open(file: File): Promise<void> {
    // A copy, since a browser refuses to send a file again once it has been saved anew.
    await look(new Blob([await file.arrayBuffer()]));
  }

  async function send(list: Previewed): Promise<void> {
    try {
      onEnrolled(await create(list));
    } catch (failure) {
      throw failure instanceof ApiError && failure.status === 0
        ? new Error(words('lost'))
        : failure;
    }
  }

  function edit(list: Previewed): void {
    setText(list.text);
    dropPreview();
  }

  const failure = error && <Notice tone="bad">{error}</Notice>;
  return (
    <Dialog
      wide={preview !== null}
      title={words('title')}
      description={words(preview ? 'previewLead' : 'lead')}
      unsaved={isCreating ? t('leaving') : text.trim() !== ''}
      onClose={onClose}
    >
      {preview ? (
        <div className="space-y-4">
          {preview.doubt && <Notice tone="info">{preview.doubt}</Notice>}
          <fieldset disabled={isCreating} className="min-w-0 space-y-4">
            <LayoutFields
              preview={preview}
              onChoose={(choices) => perform(() => look(preview.file, choices))}
            />
            <ClassListTable
              preview={preview}
              onChoose={(choices) => perform(() => look(preview.file, choices))}
            />
          </fieldset>
          {'details' in preview && faults === 0 && <AccountCounts items={preview.items} />}
          {faults > 0 && <Notice tone="bad">{words('faults', { count: faults })}</Notice>}
          {isCreating && (
            <ProgressBar {...step} label={t('progress', { done: step.done, total: step.total })} />
          )}
          {failure}
          <div className="flex flex-wrap justify-between gap-2">
            <Button disabled={pending} onClick={() => edit(preview)}>
              {t('edit')}
            </Button>
            <Button
              variant="primary"
              busy={pending}
              disabled={faults > 0}
              // The second half of a double click on "Preview" must not create anything.
              onClick={({ detail }) => detail > 1 || perform(() => send(preview))}
            >
              {words('create', { count: preview.items.length })}
            </Button>
          </div>
        </div>
      ) : (
        <div className="space-y-4">
          <label className="block space-y-1">
            <span className="caption block">{t('list')}</span>
            <textarea
              rows={9}
              wrap="off"
              spellCheck={false}
              readOnly={pending}
              placeholder={words('example')}
              className="field font-mono"
              value={text}
              onChange={({ target }) => setText(target.value)}
            />
          </label>
          {failure}
          <div className="flex flex-wrap justify-between gap-2">
            <FileButton
              icon={FileUp}
              accept=".csv,.tsv,.txt,.xlsx"
              disabled={pending}
              onFiles={([file]) => perform(() => open(file))}
            >
              {t('openFile')}
            </FileButton>
            <Button
              variant="primary"
              busy={pending}
              disabled={text.trim() === ''}
              onClick={() => perform(() => look(new Blob([text])))}
            >
              {t('preview')}
            </Button>
          </div>
        </div>
      )}
    </Dialog>
  );
}
