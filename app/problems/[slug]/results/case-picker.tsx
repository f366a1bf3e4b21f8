import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

interface CasePickerProps {
  /** For each case, what to show before its name. */
  icons: ReactNode[];
  /** Cases count from 1, and are called inputs by default. */
  nameOf?: (number: number) => string;
  selected: number;
  onSelect: (index: number) => void;
  children?: ReactNode;
}

export function CasePicker({
  icons,
  nameOf,
  selected,
  onSelect,
  children,
}: CasePickerProps): ReactNode {
  const t = useTranslations('input');
  return (
    <div className="flex flex-wrap items-center gap-1">
      {icons.map((icon, index) => (
        <button
          key={index}
          type="button"
          aria-pressed={index === selected}
          onClick={() => onSelect(index)}
          className="flex h-8 items-center gap-1.5 rounded-lg px-3 text-sm font-medium text-muted hover:text-ink aria-pressed:bg-sunken aria-pressed:text-ink"
        >
          {icon}
          {nameOf?.(index + 1) ?? t('case', { number: index + 1 })}
        </button>
      ))}
      {children}
    </div>
  );
}
