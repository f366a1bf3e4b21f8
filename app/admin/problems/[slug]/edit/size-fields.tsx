import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import {
  CheckField,
  FaultText,
  NumberField,
  SelectField,
  useFault,
} from '@/app/_components/fields';
import type { Extent, SizeRange } from '@/judge/contract/spec';
import { type Editing, FREE_SIZE } from './draft';

/** These cannot be names. */
const RANGE = '(range)';
const UNSET = '(unset)';

export const ROW = 'grid grid-cols-2 items-start gap-x-3 gap-y-1 sm:grid-cols-4';
/** Lines a control with no caption up with the fields beside it. */
export const BESIDE_FIELDS = 'max-sm:col-span-2 sm:pt-5';

export function RangeFields({ value, onChange }: Editing<SizeRange>): ReactNode {
  const t = useTranslations('admin.spec');
  return (
    <>
      <NumberField
        label={t('from')}
        value={value.min}
        onChange={(min) => onChange({ ...value, min })}
      />
      <NumberField
        label={t('to')}
        value={value.max}
        onChange={(max) => onChange({ ...value, max })}
      />
      <div className={BESIDE_FIELDS}>
        <CheckField
          label={t('powerOfTwo')}
          value={value.powerOfTwo}
          onChange={(isOn) => onChange({ ...value, powerOfTwo: isOn || undefined })}
        />
      </div>
    </>
  );
}

interface ExtentFieldsProps {
  label: string;
  path: string;
  /** The earlier parameters and shared sizes that it can be tied to. */
  names: string[];
  value: Extent | undefined;
  onChange: (value: Extent) => void;
}

/** One length: within a range, or equal to something that has a name. */
export function ExtentFields({
  label,
  path,
  names,
  value,
  onChange,
}: ExtentFieldsProps): ReactNode {
  const t = useTranslations('admin.spec');
  const fault = useFault(path);

  function nameOf(option: string): string {
    if (option === UNSET) return t('anyLength');
    return option === RANGE ? t('inRange') : t('equalTo', { name: option });
  }

  return (
    <div role="group" aria-label={label} className="space-y-1">
      <div className={ROW}>
        <SelectField
          label={label}
          className="max-sm:col-span-2"
          options={[RANGE, ...names]}
          nameOf={nameOf}
          value={typeof value === 'object' ? RANGE : (value ?? UNSET)}
          onChange={(option) => onChange(option === RANGE ? FREE_SIZE : option)}
        />
        {typeof value === 'object' && <RangeFields value={value} onChange={onChange} />}
      </div>
      <FaultText>{fault}</FaultText>
    </div>
  );
}
