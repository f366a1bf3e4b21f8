import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

/** Stands for an array or a string with no cell to draw. */
export function EmptyValue(): ReactNode {
  const t = useTranslations('common');
  return (
    <p className="w-fit rounded-md bg-sunken px-2 text-xs leading-7.5 text-muted">
      {t('emptyText')}
    </p>
  );
}
