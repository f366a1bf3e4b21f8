import { ChevronLeft, ChevronRight, Minus, Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { IconButton } from '../button';
import { type NamedSize, stepFrom } from './edits';

export function SizeStepper({
  size,
  onSize,
}: {
  size: NamedSize;
  onSize: (next: number) => void;
}): ReactNode {
  const t = useTranslations('gridEditor');
  const step = (direction: 1 | -1) => {
    const next = stepFrom(size.current, size, direction);
    return { disabled: next === null, onClick: () => next !== null && onSize(next) };
  };
  return (
    <div className="flex w-fit items-center rounded-lg border">
      <IconButton label={t('shrink', { name: size.name })} icon={Minus} repeats {...step(-1)} />
      <span aria-live="polite" className="px-1 font-mono text-[13px]">
        <span className="text-muted">{size.name} =</span> {size.current}
      </span>
      <IconButton label={t('grow', { name: size.name })} icon={Plus} repeats {...step(1)} />
    </div>
  );
}

interface PagerProps {
  /** The index of the first item on show. */
  from: number;
  size: number;
  count: number;
  onGoTo: (index: number) => void;
}

/** Nothing, while all the items fit on one page. */
export function Pager({ from, size, count, onGoTo }: PagerProps): ReactNode {
  const t = useTranslations('gridEditor');
  if (count <= size) return null;
  const to = Math.min(count, from + size);
  return (
    <div className="flex items-center text-xs text-muted tabular-nums">
      <IconButton
        label={t('previous')}
        icon={ChevronLeft}
        repeats
        disabled={from === 0}
        onClick={() => onGoTo(from - size)}
      />
      {t('page', { from: from + 1, to, count })}
      <IconButton
        label={t('next')}
        icon={ChevronRight}
        repeats
        disabled={to === count}
        onClick={() => onGoTo(to)}
      />
    </div>
  );
}
