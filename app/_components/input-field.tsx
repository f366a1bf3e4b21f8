import { useTranslations } from 'next-intl';
import { type ClipboardEvent, type ReactNode, useId } from 'react';
import { SHOWN_CHARACTERS } from '@/judge/contract/excerpt';
import { baseOf, NODE_KINDS, typeNamed } from '@/judge/contract/value-type';
import type { ProblemDetail } from '@/lib/schemas';
import { Button } from './button';
import { TextBlock } from './text-block';

interface InputFieldProps {
  problem: Pick<ProblemDetail, 'rules' | 'samples'>;
  rows: number;
  value: string;
  onChange: (value: string) => void;
}

/** One input in its text form. One of megabytes would freeze a text area, so it is only shown. */
export function InputField({ problem, rows, value, onChange }: InputFieldProps): ReactNode {
  const t = useTranslations('input');
  const id = useId();

  function describeForm(): string {
    const { call, input } = problem.rules;
    if (call.mode === 'stdin') return t('stdinForm');
    if (call.mode === 'class') return t('callsForm', { name: call.name });
    const names = input.parameters.map(({ name }) => name).join(', ');
    const kinds = NODE_KINDS.filter((kind) =>
      input.parameters.some(({ type }) => baseOf(typeNamed(type)) === kind),
    );
    return [t('argumentsForm', { names }), ...kinds.map((kind) => t(`${kind}Form`))].join(' · ');
  }

  function keepLargePasteOut(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData('text');
    if (pasted.length <= SHOWN_CHARACTERS) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget as HTMLTextAreaElement;
    onChange(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  }

  if (value.length > SHOWN_CHARACTERS) {
    return (
      <div className="min-w-0 space-y-2">
        <TextBlock label={t('tooLarge')} text={value.slice(0, 4000)} />
        <Button onClick={() => onChange('')}>{t('replace')}</Button>
      </div>
    );
  }
  return (
    <div className="min-w-0 space-y-1">
      <div className="caption">
        <label htmlFor={id}>{t('label')}</label>
        <span id={`${id}-form`} className="font-normal">
          {' · '}
          {describeForm()}
        </span>
      </div>
      <textarea
        id={id}
        aria-describedby={`${id}-form`}
        rows={rows}
        spellCheck={false}
        placeholder={problem.samples.at(0)?.input}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onPaste={keepLargePasteOut}
        className="field block font-mono text-[13px] leading-5"
      />
    </div>
  );
}
