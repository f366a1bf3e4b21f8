import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import {
  CheckField,
  FaultText,
  NumberField,
  OptionalNumberField,
  SelectField,
  useFault,
} from '@/app/_components/fields';
import { formatReference, referenceIn } from '@/judge/contract/reference';
import type { Extent, SizeRange } from '@/judge/contract/spec';
import { type Editing, FREE_SIZE } from '../draft';

/** The ways to give a length besides a name, which none of these can be. */
const WAYS = {
  '(any)': { label: 'anyLength', first: undefined },
  '(range)': { label: 'inRange', first: FREE_SIZE },
  '(number)': { label: 'exactly', first: 2 },
} as const;
type Way = keyof typeof WAYS;

export const ROW = 'grid grid-cols-2 items-start gap-x-3 gap-y-1 sm:grid-cols-4';
/** Lines a control with no caption up with the fields beside it. */
export const BESIDE_FIELDS = 'max-sm:col-span-2 sm:pt-5';
/** Sets apart the fields that belong to the one above them. */
export const NESTED = 'space-y-3 border-l-2 pl-3';

/** A key that is either true or absent. */
export function FlagField({
  onChange,
  ...field
}: Editing<boolean | undefined> & { label: string; path?: string }): ReactNode {
  return <CheckField {...field} onChange={(isOn) => onChange(isOn || undefined)} />;
}

export function RangeFields<Range extends Pick<SizeRange, 'min' | 'max'>>({
  value,
  onChange,
  labels,
}: Editing<Range> & { labels?: [string, string] }): ReactNode {
  const t = useTranslations('admin.spec');
  const [from, to] = labels ?? [t('from'), t('to')];
  return (
    <>
      <NumberField label={from} value={value.min} onChange={(min) => onChange({ ...value, min })} />
      <NumberField label={to} value={value.max} onChange={(max) => onChange({ ...value, max })} />
    </>
  );
}

export function SizeRangeFields({ value, onChange }: Editing<SizeRange>): ReactNode {
  const t = useTranslations('admin.spec');
  return (
    <>
      <RangeFields value={value} onChange={onChange} />
      <div className={BESIDE_FIELDS}>
        <FlagField
          label={t('powerOfTwo')}
          value={value.powerOfTwo}
          onChange={(powerOfTwo) => onChange({ ...value, powerOfTwo })}
        />
      </div>
    </>
  );
}

function wayOf(extent: Extent | undefined): Way {
  return extent === undefined ? '(any)' : typeof extent === 'object' ? '(range)' : '(number)';
}

interface ExtentFieldsProps<Given> extends Editing<Given> {
  label: string;
  path: string;
  ways?: Way[];
  /** The parameters and shared sizes that it can be tied to. */
  names: string[];
}

/** One length: within a range, a plain number, or that of a name with an offset. */
export function ExtentFields<Given extends Extent | undefined>({
  label,
  path,
  ways = ['(range)', '(number)'],
  names,
  ...editing
}: ExtentFieldsProps<Given>): ReactNode {
  const t = useTranslations('admin.spec');
  const fault = useFault(path);
  // `ways` offers only what `Given` can be.
  const { value, onChange } = editing as unknown as Editing<Extent | undefined>;
  const reference = referenceIn(value);
  const isWay = (option: string): option is Way => option.startsWith('(');
  return (
    <div role="group" aria-label={label} className="space-y-1">
      <div className={ROW}>
        <SelectField<string>
          label={label}
          className="max-sm:col-span-2"
          options={[...ways, ...names]}
          nameOf={(name) => (isWay(name) ? t(WAYS[name].label) : t('equalTo', { name }))}
          value={reference?.name ?? wayOf(value)}
          onChange={(option) => onChange(isWay(option) ? WAYS[option].first : option)}
        />
        {typeof value === 'object' && <SizeRangeFields value={value} onChange={onChange} />}
        {typeof value === 'number' && (
          <NumberField label={t('number')} value={value} onChange={onChange} />
        )}
        {reference && (
          <OptionalNumberField
            label={t('offset')}
            value={reference.offset || undefined}
            onChange={(offset = 0) =>
              onChange(formatReference({ ...reference, offset: Math.trunc(offset % 1e9) || 0 }))
            }
          />
        )}
      </div>
      <FaultText>{fault}</FaultText>
    </div>
  );
}
