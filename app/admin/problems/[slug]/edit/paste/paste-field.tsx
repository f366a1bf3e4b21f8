import type { ReactNode } from 'react';
import { Field } from '@/app/_components/fields';
import type { Editing } from '../draft';

export function PasteField({
  label,
  rows,
  placeholder,
  value,
  onChange,
}: Editing<string> & { label: string; rows: number; placeholder?: string }): ReactNode {
  return (
    <Field label={label}>
      {({ className, ...control }) => (
        <textarea
          {...control}
          className={`${className} font-mono text-[13px]`}
          rows={rows}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          placeholder={placeholder}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}
