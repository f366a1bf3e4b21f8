import { Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { IconButton } from '@/app/_components/button';
import { FaultText, useFault } from '@/app/_components/fields';
import type { Rules, SizeRange } from '@/judge/contract/spec';
import type { Editing } from '../draft';
import { NameField } from './name-field';
import { namesIn, withReferencesRenamed } from './names';
import { ROW, SizeRangeFields } from './size-fields';

/** A size that is no parameter, such as the side of a square. */
export function SharedSize({
  value: rules,
  onChange,
  index,
}: Editing<Rules> & { index: number }): ReactNode {
  const t = useTranslations('admin.spec');
  const entries = Object.entries(rules.input.sizes);
  const [name, range] = entries[index];
  const fault = useFault(`rules.input.sizes.${name}`);
  const withSizes = (sizes: [string, SizeRange][]) => ({
    ...rules,
    input: { ...rules.input, sizes: Object.fromEntries(sizes) },
  });
  const rename = (to: string) =>
    onChange(
      withReferencesRenamed(withSizes(entries.with(index, [to, range])), { from: name, to }),
    );

  return (
    <div
      role="group"
      aria-label={t('sharedSize', { name })}
      className="space-y-1 rounded-lg bg-sunken/60 p-3"
    >
      <div className="flex gap-2">
        <div className={`${ROW} flex-1`}>
          <NameField
            label={t('sharedSizeName')}
            taken={namesIn(rules)}
            value={name}
            onChange={rename}
          />
          <SizeRangeFields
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
      <FaultText>{fault}</FaultText>
    </div>
  );
}
