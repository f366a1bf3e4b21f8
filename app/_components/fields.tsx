'use client';

// Labelled form controls. One with a `path` shows the fault that its form has found there.
import clsx from 'clsx';
import { createContext, type ReactNode, use, useId, useState } from 'react';

/** What is wrong with a form, by the dotted path of each value. */
export const Faults = createContext(new Map<string, string>());

/** The first fault at a path or below it. */
export function useFault(path?: string): string | undefined {
  const faults = [...use(Faults)];
  return faults.find(([at]) => path && (at === path || at.startsWith(`${path}.`)))?.[1];
}

export function FaultText({ id, children }: { id?: string; children?: string }): ReactNode {
  if (!children) return null;
  return (
    <p id={id} data-fault tabIndex={-1} className="text-xs font-medium text-bad">
      {children}
    </p>
  );
}

/** A fault of a group as a whole, which none of its fields shows. */
export function GroupFault({ path }: { path: string }): ReactNode {
  return <FaultText>{use(Faults).get(path)}</FaultText>;
}

interface Labelled {
  label: string;
  hint?: string;
  path?: string;
  className?: string;
}

interface Valued<Value> extends Labelled {
  value: Value;
  onChange: (value: Value) => void;
}

interface ControlProps {
  id: string;
  className: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

export function Field({
  label,
  hint,
  path,
  className,
  children,
}: Labelled & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const fault = useFault(path);
  return (
    <div className={clsx('min-w-0 space-y-1', className)}>
      <label htmlFor={id} className="caption block">
        {label}
      </label>
      {children({
        id,
        className: 'field block min-h-9.5 aria-invalid:border-bad',
        'aria-invalid': fault !== undefined,
        'aria-describedby': `${id}-fault ${id}-hint`,
      })}
      <FaultText id={`${id}-fault`}>{fault}</FaultText>
      {hint && (
        <p id={`${id}-hint`} className="text-xs text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

interface TextFieldProps extends Valued<string> {
  placeholder?: string;
  /** Reports only the finished text, for a name that other fields refer to. */
  onceDone?: boolean;
}

/** What is typed stays as it is until the field is left, whatever the form makes of it. */
export function TextField({
  value,
  onChange,
  placeholder,
  onceDone,
  ...field
}: TextFieldProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <Field {...field}>
      {(control) => (
        <input
          {...control}
          autoComplete="off"
          placeholder={placeholder}
          value={typed ?? value}
          onChange={({ target }) => {
            setTyped(target.value);
            if (!onceDone) onChange(target.value);
          }}
          onBlur={() => {
            if (onceDone && typed !== null) onChange(typed);
            setTyped(null);
          }}
        />
      )}
    </Field>
  );
}

/** Reads `1,000` and `1e9` too. Undefined for no text, and NaN for text that is no number. */
export function readNumber(typed: string): number | undefined {
  return typed.trim() === '' ? undefined : Number(typed.replace(/,(?=\d{3}\b)/g, ''));
}

export function OptionalNumberField({
  value,
  onChange,
  ...field
}: Valued<number | undefined>): ReactNode {
  const text = value === undefined || Number.isNaN(value) ? '' : `${value}`;
  return <TextField {...field} value={text} onChange={(typed) => onChange(readNumber(typed))} />;
}

/** It gives NaN while it is empty. */
export function NumberField({ onChange, ...field }: Valued<number>): ReactNode {
  return <OptionalNumberField {...field} onChange={(value) => onChange(value ?? NaN)} />;
}

export function SelectField<Option extends string>({
  value,
  onChange,
  options,
  nameOf = (option) => option,
  ...field
}: Valued<Option> & {
  options: readonly Option[];
  nameOf?: (option: Option) => string;
}): ReactNode {
  return (
    <Field {...field}>
      {(control) => (
        <select
          {...control}
          value={value}
          onChange={({ target }) => onChange(target.value as Option)}
        >
          {/* A value that is no longer allowed must still be seen, beside its fault. */}
          {[...new Set([...options, value])].map((option) => (
            <option key={option} value={option}>
              {nameOf(option)}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function CheckField({
  label,
  path,
  value = false,
  onChange,
}: Pick<Labelled, 'label' | 'path'> & {
  value?: boolean;
  onChange: (value: boolean) => void;
}): ReactNode {
  return (
    <div>
      <label className="flex min-h-9.5 items-center gap-2 text-sm">
        <input
          type="checkbox"
          className="size-4 shrink-0 accent-accent"
          checked={value}
          onChange={({ target }) => onChange(target.checked)}
        />
        {label}
      </label>
      <FaultText>{useFault(path)}</FaultText>
    </div>
  );
}
