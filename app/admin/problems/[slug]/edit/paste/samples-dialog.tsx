import { useTranslations } from 'next-intl';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { Button } from '@/app/_components/button';
import { Dialog } from '@/app/_components/dialog';
import { Notice } from '@/app/_components/feedback';
import { CheckField } from '@/app/_components/fields';
import { TextBlock } from '@/app/_components/text-block';
import type { InputSpec, Rules } from '@/judge/contract/spec';
import { withCall } from '../spec/rule-changes';
import { outlineOf } from './outline';
import { PasteField } from './paste-field';
import { MAX_SAMPLE_CHARACTERS, proposeInput } from './samples/read-samples';

export interface Sample {
  input: string;
  /** Empty if the reference is to give it. */
  expected: string;
}

const BLANK: Sample = { input: '', expected: '' };
const STDIN = { mode: 'stdin' } as const;
const ANY_TEXT: InputSpec = { sizes: {}, parameters: [] };

function filledOf(samples: Sample[]): Sample[] {
  return samples.filter(({ input }) => input.trim() !== '');
}

function Proposal({ input, count }: { input: InputSpec; count: number }): ReactNode {
  const t = useTranslations('admin.paste.samples');
  const { cases } = input;
  const ending = cases?.sentinel !== undefined ? 'sentinel' : cases?.toEnd ? 'toEnd' : 'counted';
  return (
    <>
      <TextBlock
        label={cases ? t('eachCase', { ending, sentinel: cases.sentinel ?? '' }) : t('found')}
        text={outlineOf({ call: STDIN, input })}
      />
      {count === 1 && <Notice tone="info">{t('onlyOne')}</Notice>}
    </>
  );
}

interface SamplesDialogProps {
  rules: Rules;
  /** Those that were pasted before, and are not saved yet. */
  waiting: Sample[];
  onFill: (rules: Rules, kept: Sample[]) => void;
  onClose: () => void;
}

export function SamplesDialog({ rules, waiting, onFill, onClose }: SamplesDialogProps): ReactNode {
  const t = useTranslations('admin.paste');
  const [samples, setSamples] = useState([waiting[0] ?? BLANK, waiting[1] ?? BLANK]);
  const [areKept, setAreKept] = useState(true);
  const read = useDeferredValue(samples);
  const count = filledOf(read).length;
  const isTooLong = read.some(({ input }) => input.length > MAX_SAMPLE_CHARACTERS);
  const input = useMemo(
    () => (isTooLong ? null : proposeInput(filledOf(read).map((sample) => sample.input))),
    [read, isTooLong],
  );

  function fill(): void {
    const filled = withCall({ ...rules, input: input ?? ANY_TEXT }, STDIN);
    onFill(filled, areKept ? filledOf(samples) : []);
  }

  const field = (index: number, part: keyof Sample, rows: number) => (
    <PasteField
      label={t(`samples.${part}`, { number: index + 1 })}
      rows={rows}
      value={samples[index][part]}
      onChange={(text) => setSamples(samples.with(index, { ...samples[index], [part]: text }))}
    />
  );
  return (
    <Dialog wide title={t('samples.title')} description={t('samples.lead')} onClose={onClose}>
      <div className="grid gap-4 sm:grid-cols-2">
        {samples.map((_, index) => (
          <div key={index} className="min-w-0 space-y-2">
            {field(index, 'input', 7)}
            {areKept && field(index, 'expected', 2)}
          </div>
        ))}
      </div>
      {input && <Proposal input={input} count={count} />}
      {!input && count > 0 && (
        <Notice tone="bad">
          {isTooLong ? t('tooLong', { limit: MAX_SAMPLE_CHARACTERS }) : t('samples.nothing')}
        </Notice>
      )}
      <div className="flex flex-wrap items-center justify-between gap-2">
        <CheckField label={t('samples.areKept')} value={areKept} onChange={setAreKept} />
        <Button
          variant="primary"
          className="ml-auto"
          disabled={count === 0 || isTooLong || read !== samples}
          onClick={fill}
        >
          {t(input || count === 0 ? 'fill' : 'samples.anyText')}
        </Button>
      </div>
    </Dialog>
  );
}
