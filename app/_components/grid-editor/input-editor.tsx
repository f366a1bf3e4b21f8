import { type ReactNode, useMemo, useState } from 'react';
import { hasInputSpec } from '@/judge/contract/input/has-input-spec';
import { formatInput } from '@/judge/contract/input/text-form';
import type { Value } from '@/judge/contract/value';
import type { ProblemDetail } from '@/lib/schemas';
import { InputField } from '../input-field';
import { readInput } from '../pictures/drawing/draw-input';
import { usePreferredView, type View, ViewToggle } from '../pictures/view-toggle';
import { BrokenRule } from './broken-rule';
import { GridEditor } from './grid-editor';

interface InputEditorProps {
  problem: Pick<ProblemDetail, 'rules' | 'samples'>;
  /** The input in its text form, valid or not. */
  value: string;
  onChange: (value: string) => void;
}

/** One input, as pictures or as text. Text that breaks a rule has pictures only if it was typed in them. */
export function InputEditor({ problem, value, onChange }: InputEditorProps): ReactNode {
  const { rules } = problem;
  const preferred = usePreferredView();
  const [chosen, setChosen] = useState<View | null>(null);
  const view = hasInputSpec(rules) ? (chosen ?? preferred) : 'text';
  const [fromCells, setFromCells] = useState<{ text: string; values: Value[] }>();
  const read = useMemo(() => readInput(value, rules), [value, rules]);
  const broken = Array.isArray(read) ? null : read.note;
  const typedValues = fromCells?.text === value ? fromCells.values : null;
  const values = Array.isArray(read) ? read : typedValues;

  function changeCells(next: Value[]): void {
    const text = formatInput(next, rules);
    setFromCells({ text, values: next });
    onChange(text);
  }

  function type(text: string): void {
    // Otherwise the text area would vanish under the caret as soon as its text is valid.
    setChosen('text');
    onChange(text);
  }

  return (
    <div className="flex gap-x-3 gap-y-1 max-sm:flex-col-reverse sm:items-start">
      <div className="min-w-0 flex-1 space-y-2">
        {view === 'picture' && values ? (
          <GridEditor rules={rules} values={values} onChange={changeCells} />
        ) : (
          <InputField
            problem={problem}
            rows={Math.min(10, Math.max(4, value.split('\n', 10).length))}
            value={value}
            onChange={type}
          />
        )}
        {view === 'picture' && !values && broken && value !== '' && <BrokenRule note={broken} />}
      </div>
      {hasInputSpec(rules) && (
        <div className="flex justify-end">
          <ViewToggle view={view} onView={setChosen} />
        </div>
      )}
    </div>
  );
}
