import { FolderOpen, Upload } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useApi } from '@/app/_client/api';
import { acceptsFiles } from '@/app/_client/file-drop';
import { useAction } from '@/app/_client/use-action';
import { useProgressRequest } from '@/app/_client/use-progress-request';
import { Dialog } from '@/app/_components/dialog';
import { EmptyState, Notice } from '@/app/_components/feedback';
import { FileButton } from '@/app/_components/file-button';
import { StepProgress } from '@/app/_components/step-progress';
import { CasePicker } from '@/app/problems/[slug]/results/case-picker';
import { hasInputSpec } from '@/judge/contract/input/has-input-spec';
import type { AddedTests, ProblemDetail, TestBatch } from '@/lib/schemas';
import type { GenerationOptions } from '@/lib/test-cases/generation-options';
import { BatchPreview } from './batch-preview';
import { GenerateForm } from './generate-form';
import { SingleTestForm } from './single-test-form';

const WAYS = ['paste', 'draw', 'generate', 'file'] as const;

interface AddDialogProps {
  problem: ProblemDetail;
  generation: GenerationOptions;
  /** What was dropped on the page, if that opened it. */
  dropped?: File[];
  onSaved: (added: AddedTests, failures: number | null) => void;
  onClose: () => void;
}

/** Every way of adding tests. Each ends in a batch, and keeps its fields while that is looked at. */
export function AddDialog({
  problem,
  generation,
  dropped,
  onSaved,
  onClose,
}: AddDialogProps): ReactNode {
  const t = useTranslations('admin.tests');
  const api = useApi();
  const { step, call } = useProgressRequest();
  const { pending, error, perform } = useAction();
  const ways = WAYS.filter((each) => each !== 'draw' || hasInputSpec(problem.rules));
  const [way, setWay] = useState<(typeof WAYS)[number]>(dropped ? 'file' : 'paste');
  const [batch, setBatch] = useState<TestBatch | null>(null);
  const [hasDrawn, setHasDrawn] = useState(false);
  const params = { slug: problem.slug };

  function stage(staging: Promise<TestBatch>): void {
    perform(() => staging.then(setBatch));
  }

  async function save({ id }: TestBatch, failures: number | null): Promise<void> {
    const added = await api('POST /problems/{slug}/tests/batches/{id}', {
      params: { ...params, id },
    });
    onSaved(added, failures);
  }

  function upload(files: File[]): void {
    if (pending || batch) return;
    if (files.length > 1) return perform(() => Promise.reject(new Error(t('oneFile'))));
    stage(
      call('POST /problems/{slug}/tests/batches/uploaded', { params, form: { file: files[0] } }),
    );
  }
  const uploadDropped = useEffectEvent(upload);
  useEffect(() => {
    if (dropped) uploadDropped(dropped);
  }, [dropped]);

  return (
    <Dialog
      wide
      title={t('add')}
      description={t(batch ? 'previewLead' : 'addLead')}
      unsaved={pending || hasDrawn || Boolean(batch?.tests.length) || undefined}
      onClose={onClose}
    >
      <div
        hidden={batch !== null}
        className="space-y-4"
        {...acceptsFiles((files) => {
          setWay('file');
          upload(files);
        })}
      >
        <fieldset disabled={pending} className="min-w-0 space-y-4">
          <CasePicker
            icons={ways.map(() => null)}
            nameOf={(number) => t(`ways.${ways[number - 1]}`)}
            selected={ways.indexOf(way)}
            onSelect={(index) => setWay(ways[index])}
          />
          <div hidden={way !== 'paste' && way !== 'draw'} className="mb-0">
            <SingleTestForm
              problem={problem}
              isDrawn={way === 'draw'}
              onDraw={() => setHasDrawn(true)}
              onPreview={(body) =>
                stage(call('POST /problems/{slug}/tests/batches', { params, body }))
              }
            />
          </div>
          <div hidden={way !== 'generate'} className="mb-0">
            <GenerateForm
              problem={problem}
              options={generation}
              onPreview={(body) =>
                stage(call('POST /problems/{slug}/tests/batches/generated', { params, body }))
              }
            />
          </div>
          <div hidden={way !== 'file'} className="rounded-xl border-2 border-dashed">
            <EmptyState icon={Upload}>
              <p className="max-w-lg">{t('fileHint')}</p>
              <FileButton icon={FolderOpen} className="text-ink" onFiles={upload}>
                {t('chooseFile')}
              </FileButton>
            </EmptyState>
          </div>
        </fieldset>
        {pending && <StepProgress label={t('checking')} step={step} />}
        {error && <Notice tone="bad">{error}</Notice>}
      </div>
      {batch && (
        <BatchPreview
          problem={problem}
          batch={batch}
          onSave={(failures) => save(batch, failures)}
          onBack={() => setBatch(null)}
        />
      )}
    </Dialog>
  );
}
