import { useFormatter } from 'next-intl';
import type { Measure } from '@/lib/schemas/measures';

/** Writes a result with its unit. */
export function useAmount(): (measure: Measure, value: number) => string {
  const format = useFormatter();
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return (measure, value) =>
    measure === 'memoryKb'
      ? `${format.number(value / 1024, tenths)} MB`
      : `${format.number(value)} ${measure === 'cpuMs' ? 'ms' : 'B'}`;
}
