import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { IconButton } from '@/app/_components/button';
import type { Editing } from '../draft';
import { BESIDE_FIELDS } from './size-fields';

/** The buttons that move one item of a list, and remove it. */
export function ItemActions<Item>({
  value: items,
  onChange,
  index,
  name,
}: Editing<Item[]> & { index: number; name: string }): ReactNode {
  const t = useTranslations('admin.spec');
  const others = items.toSpliced(index, 1);
  const moveTo = (place: number) => onChange(others.toSpliced(place, 0, items[index]));
  return (
    <div className={`${BESIDE_FIELDS} flex justify-end max-sm:-order-1 sm:col-start-4`}>
      <IconButton
        label={t('moveUp', { name })}
        icon={ArrowUp}
        disabled={index === 0}
        onClick={() => moveTo(index - 1)}
      />
      <IconButton
        label={t('moveDown', { name })}
        icon={ArrowDown}
        disabled={index === others.length}
        onClick={() => moveTo(index + 1)}
      />
      <IconButton label={t('remove', { name })} icon={Trash2} onClick={() => onChange(others)} />
    </div>
  );
}
