import { ClipboardPaste, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Button } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import { Section } from '@/app/_components/page';
import type { Rules } from '@/judge/contract/spec';
import type { Editing, ProblemDraft } from '../draft';
import { CodeDialog } from '../paste/code-dialog';
import { type Sample, SamplesDialog } from '../paste/samples-dialog';
import { InputFields } from './input-fields';

interface InputSectionProps {
  draft: ProblemDraft;
  onChange: (part: Partial<ProblemDraft>) => void;
  /** Those that are to become tests with the next save. */
  samples: Editing<Sample[]>;
  /** What comes of the spec. */
  children: ReactNode;
}

interface Filling {
  before: Rules;
  /** What could not be told. */
  doubts: string[];
}

/** The input spec, and the two ways to have it filled in. */
export function InputSection({ draft, onChange, samples, children }: InputSectionProps): ReactNode {
  const t = useTranslations('admin');
  const [dialog, setDialog] = useState<'code' | 'samples' | null>(null);
  const [filling, setFilling] = useState<Filling | null>(null);
  // New fields unfold by what they hold.
  const [replacements, setReplacements] = useState(0);
  const { rules, programs } = draft;

  function replace(next: Rules, undone: Filling | null): void {
    onChange({ rules: { ...next, limits: rules.limits } });
    setFilling(undone);
    setReplacements(replacements + 1);
    setDialog(null);
  }

  function undo({ before }: Filling): void {
    replace(before, null);
    samples.onChange([]);
  }

  return (
    <Section title={t('spec.title')} lead={t('spec.lead')}>
      <div className="card space-y-4 p-4">
        <div className="flex flex-wrap gap-2">
          {(['code', 'samples'] as const).map((kind) => (
            <Button key={kind} icon={ClipboardPaste} onClick={() => setDialog(kind)}>
              {t(`paste.${kind}.title`)}
            </Button>
          ))}
        </div>
        {filling && (
          <Notice
            tone="info"
            action={
              <Button variant="quiet" icon={Undo2} onClick={() => undo(filling)}>
                {t('tests.undo')}
              </Button>
            }
          >
            {[t('paste.filled'), ...filling.doubts].join('\n')}
          </Notice>
        )}
        {samples.value.length > 0 && (
          <Notice
            tone="info"
            action={
              <Button variant="quiet" onClick={() => samples.onChange([])}>
                {t('paste.samples.discard')}
              </Button>
            }
          >
            {t('paste.samples.waiting', { count: samples.value.length })}
          </Notice>
        )}
        <InputFields
          key={replacements}
          value={rules}
          onChange={(next) => onChange({ rules: next })}
        />
        {children}
      </div>
      {dialog === 'code' && (
        <CodeDialog
          rules={rules}
          needsReference={!programs.reference}
          onFill={(next, doubts, reference) => {
            replace(next, { before: rules, doubts });
            samples.onChange([]);
            if (reference) onChange({ programs: { ...programs, reference } });
          }}
          onClose={() => setDialog(null)}
        />
      )}
      {dialog === 'samples' && (
        <SamplesDialog
          rules={rules}
          waiting={samples.value}
          onFill={(next, kept) => {
            replace(next, { before: rules, doubts: [] });
            samples.onChange(kept);
          }}
          onClose={() => setDialog(null)}
        />
      )}
    </Section>
  );
}
