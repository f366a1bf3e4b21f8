import { Plus, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button, IconButton } from '@/app/_components/button';
import { Notice, Waiting } from '@/app/_components/feedback';
import { InputEditor } from '@/app/_components/grid-editor/input-editor';
import { CasePicture } from '@/app/_components/pictures/case-picture';
import { ReplayButton } from '@/app/_components/replay/replay-button';
import type { ProblemDetail } from '@/lib/api/schemas';
import type { RunInputs } from '../use-run-inputs';
import { CasePicker } from './case-picker';

/** The inputs that Run uses. */
export function InputCases({
  problem,
  runInputs,
}: {
  problem: ProblemDetail;
  runInputs: RunInputs;
}): ReactNode {
  const t = useTranslations();
  const { inputs, own, isLoaded, isFull, isUnsaved, selected, select, change, add } = runInputs;
  const input = inputs[selected];
  if (!problem.hasReference) {
    const hasSamples = problem.samples.length > 0;
    return (
      <div className="space-y-3 p-4">
        <Notice tone="info">{t(hasSamples ? 'input.samplesOnly' : 'input.submitOnly')}</Notice>
        {hasSamples && (
          <>
            <CasePicker icons={inputs.map(() => null)} selected={selected} onSelect={select} />
            <CasePicture rules={problem.rules} input={input} />
          </>
        )}
      </div>
    );
  }
  if (!isLoaded) {
    return (
      <div className="p-4">
        <Waiting>{t('common.loading')}</Waiting>
      </div>
    );
  }
  return (
    <div className="space-y-3 p-4">
      <CasePicker icons={inputs.map(() => null)} selected={selected} onSelect={select}>
        <IconButton
          label={t('input.add')}
          icon={Plus}
          disabled={isFull}
          onClick={() => add(input)}
        />
        <div className="ml-auto flex gap-1">
          {own && problem.samples.length > 0 && (
            <Button variant="quiet" onClick={() => change(null)}>
              {t('input.reset')}
            </Button>
          )}
          <IconButton
            label={t('input.remove')}
            icon={Trash2}
            disabled={inputs.length === 1}
            onClick={() => change(inputs.toSpliced(selected, 1))}
          />
          <ReplayButton problem={problem} input={input} />
        </div>
      </CasePicker>
      {isUnsaved && <Notice tone="bad">{t('input.unsaved')}</Notice>}
      <InputEditor
        problem={problem}
        value={input}
        onChange={(text) => change(inputs.with(selected, text))}
      />
    </div>
  );
}
