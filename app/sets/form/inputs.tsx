// The kinds of field that the forms of sets and of extensions have. The browser checks their bounds.
import type { ComponentProps, ReactNode } from 'react';
import { CheckField, Field } from '@/app/_components/fields';

interface InputProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  label: string;
  hint?: string;
  value: string;
  onChange: (value: string) => void;
}

export function Input({ label, hint, onChange, ...input }: InputProps): ReactNode {
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <input {...control} {...input} onChange={({ target }) => onChange(target.value)} />
      )}
    </Field>
  );
}

export function TimeInput(props: InputProps): ReactNode {
  return <Input type="datetime-local" min="2000-01-02T00:00" max="2999-12-30T00:00" {...props} />;
}

interface ChecksProps<Id> {
  label: string;
  hint: string;
  options: { id: Id; name: string }[];
  isTicked: (id: Id) => boolean;
  onToggle: (id: Id) => void;
}

export function Checks<Id extends string>({
  label,
  hint,
  options,
  isTicked,
  onToggle,
}: ChecksProps<Id>): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="caption">{label}</legend>
      <div className="flex flex-wrap gap-x-5">
        {options.map(({ id, name }) => (
          <CheckField key={id} label={name} value={isTicked(id)} onChange={() => onToggle(id)} />
        ))}
      </div>
      <p className="text-xs text-muted">{hint}</p>
    </fieldset>
  );
}
