import clsx from 'clsx';
import { type ComponentProps, type ReactNode, useState } from 'react';

interface CellFieldProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  value: string;
  /** Returns whether the text was taken. */
  onType: (text: string) => boolean;
}

/** Holds what is half typed, such as a lone minus sign, until it is valid or the focus leaves. */
export function CellField({ value, onType, className, ...props }: CellFieldProps): ReactNode {
  const [draft, setDraft] = useState<{ text: string; isValid: boolean; over: string } | null>(null);
  // A refused text gives way when the value changes by other means, such as a paste.
  const shown = draft && (draft.isValid || draft.over === value) ? draft : null;
  return (
    <input
      {...props}
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      value={shown?.text ?? value}
      aria-invalid={shown?.isValid === false}
      onChange={({ target }) =>
        setDraft({ text: target.value, isValid: onType(target.value), over: value })
      }
      onFocus={({ target }) => target.select()}
      onPaste={() => setDraft(null)}
      onBlur={() => setDraft(null)}
      className={clsx('font-mono aria-invalid:outline-bad', className)}
    />
  );
}
