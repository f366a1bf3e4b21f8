import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';

/** Nothing if no test ran. */
export function UsageText({
  cpuMs,
  memoryKb,
}: {
  cpuMs: number | null;
  memoryKb: number | null;
}): ReactNode {
  const format = useFormatter();
  if (cpuMs === null || !memoryKb) return null;
  const megabytes = format.number(memoryKb / 1024, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  return (
    <span className="whitespace-nowrap tabular-nums">
      {format.number(cpuMs)} ms · {megabytes} MB
    </span>
  );
}
