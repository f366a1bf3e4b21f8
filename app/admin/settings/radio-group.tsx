import { type ReactNode, useId } from 'react';

interface RadioGroupProps<Option> {
  legend: string;
  options: readonly Option[];
  word: (option: Option, part: 'label' | 'hint') => string;
  value: Option;
  onChange: (value: Option) => void;
}

export function RadioGroup<Option extends string>({
  legend,
  options,
  word,
  value,
  onChange,
}: RadioGroupProps<Option>): ReactNode {
  const name = useId();
  return (
    <fieldset className="space-y-3">
      <legend className="text-lg font-bold">{legend}</legend>
      {options.map((option) => (
        <label key={option} className="flex gap-3 text-sm">
          <input
            type="radio"
            name={name}
            className="mt-0.5 size-4 shrink-0 accent-accent"
            checked={value === option}
            onChange={() => onChange(option)}
          />
          <span>
            <span className="block font-medium">{word(option, 'label')}</span>
            <span className="text-muted">{word(option, 'hint')}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
