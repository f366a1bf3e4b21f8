import { Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { IconButton } from '@/app/_components/button';
import { FaultText, TextField, useFault } from '@/app/_components/fields';
import type { Rules, SizeRange } from '@/judge/contract/spec';
import type { Editing } from './draft';
import { namesIn, withReferencesRenamed } from './rule-changes';
import { RangeFields, ROW } from './size-fields';

/** A size that is no parameter, such as the side of a square. */
export function SharedSize({
  value: rules,
  onChange,
  index,
}: Editing<Rules> & { index: number }): ReactNode {
  const t = useTranslations('admin.spec');
  const remark = useTranslations('remarks.field');
  const entries = Object.entries(rules.input.sizes);
  const [name, range] = entries[index];
  const fault = useFault(`rules.input.sizes.${name}`);
  const [refusal, setRefusal] = useState<string>();
  const withSizes = (sizes: [string, SizeRange][]) => ({
    ...rules,
    input: { ...rules.input, sizes: Object.fromEntries(sizes) },
  });

  function rename(next: string): void {
    const isTaken = next !== name && namesIn(rules).includes(next);
    setRefusal(isTaken ? remark('declaredTwice', { name: next }) : undefined);
    if (!isTaken)
      onChange(withReferencesRenamed(withSizes(entries.with(index, [next, range])), name, next));
  }

  return (
    <div
      role="group"
      aria-label={t('sharedSize', { name })}
      className="space-y-1 rounded-lg bg-sunken/60 p-3"
    >
      <div className="flex gap-2">
        <div className={`${ROW} flex-1`}>
          <TextField
            onceDone
            label={t('sharedSizeName')}
            className="max-sm:col-span-2"
            value={name}
            onChange={(next) => rename(next.trim())}
          />
          <RangeFields
            value={range}
            onChange={(next) => onChange(withSizes(entries.with(index, [name, next])))}
          />
        </div>
        <IconButton
          label={t('remove', { name })}
          icon={Trash2}
          className="mt-5.5"
          onClick={() => onChange(withSizes(entries.toSpliced(index, 1)))}
        />
      </div>
      <FaultText>{refusal ?? fault}</FaultText>
    </div>
  );
}
