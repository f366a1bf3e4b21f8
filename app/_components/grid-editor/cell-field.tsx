import clsx from 'clsx';
import { type ComponentProps, type ReactNode, useState } from 'react';
import type { Structure } from '@/judge/contract/input/structure';
import type { Value } from '@/judge/contract/value';
import { formatLiteral, labelOf } from '../pictures/cells';
import { readTypedCell } from './typed-cells';

export const CELL_CLASS =
  'block h-7.5 border border-muted/30 text-center font-mono text-sm font-medium focus:z-10 focus:outline-2 focus:outline-offset-1 focus:outline-accent';

export function textOf(value: Value): string {
  return Array.isArray(value) ? formatLiteral(value) : labelOf(value);
}

interface CellFieldProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  structure: Structure;
  value: Value;
  /** Returns whether the input is valid with it. */
  onValue: (value: Value) => boolean;
}

/** Shows the text as it is typed, such as `1.` or `-0`, until the focus leaves. An array is typed as JSON. */
export function CellField({
  structure,
  value,
  onValue,
  className,
  ...props
}: CellFieldProps): ReactNode {
  const [draft, setDraft] = useState<{ text: string; isValid: boolean } | null>(null);
  const type = (text: string) =>
    setDraft({ text, isValid: onValue(readTypedCell(text, structure)) });
  return (
    <input
      {...props}
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      value={draft?.text ?? textOf(value)}
      aria-invalid={draft?.isValid === false}
      onChange={({ target }) => type(target.value)}
      onFocus={({ target }) => target.select()}
      onPaste={() => setDraft(null)}
      onBlur={() => setDraft(null)}
      className={clsx('font-mono aria-invalid:outline-bad', className)}
    />
  );
}

interface ChoiceCellProps extends Omit<ComponentProps<'button'>, 'value'> {
  place: string;
  choices: Value[];
  value: Value;
  onValue: (value: Value) => void;
}

/** Each press goes on to the next choice. */
export function ChoiceCell({
  place,
  choices,
  value,
  onValue,
  ...props
}: ChoiceCellProps): ReactNode {
  const next = choices[(choices.indexOf(value) + 1) % choices.length];
  const label = labelOf(value);
  return (
    <button
      {...props}
      type="button"
      aria-label={`${place}: ${label}`}
      onClick={() => onValue(next)}
    >
      {label}
    </button>
  );
}
