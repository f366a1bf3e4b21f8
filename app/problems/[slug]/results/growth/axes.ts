// Logarithmic axes, on which each order is a straight line with a slope of its own.
import type { Gauge } from '@/judge/contract/growth';

export interface LogAxis {
  /** From 0 to 1, for a value on the axis. */
  shareOf(value: number): number;
  ticks: number[];
}

/** The first is the axis's foot: a lower cost is lost in noise. Each has its text. */
const COSTS: Record<Gauge, [number, string][]> = {
  time: [
    [1, '≤ 1 ms'],
    [10, '10 ms'],
    [100, '100 ms'],
    [1000, '1 s'],
    [10_000, '10 s'],
    [100_000, '100 s'],
    [1_000_000, '1,000 s'],
  ],
  memory: [
    [2 ** 10, '≤ 1 MB'],
    [10 * 2 ** 10, '10 MB'],
    [100 * 2 ** 10, '100 MB'],
    [2 ** 20, '1 GB'],
    [10 * 2 ** 20, '10 GB'],
    [100 * 2 ** 20, '100 GB'],
  ],
};

function shareBetween(least: number, most: number): LogAxis['shareOf'] {
  return (value) => Math.log(Math.max(value, least) / least) / Math.log(most / least);
}

/** It ends at the first tick above `most`, or at the last that there is. */
export function costAxis(gauge: Gauge, most: number): LogAxis & { labels: string[] } {
  const all = COSTS[gauge];
  const shown = all.filter((_, index) => index < 2 || all[index - 1][0] < most);
  const ticks = shown.map(([cost]) => cost);
  const labels = shown.map(([, label]) => label);
  return { ticks, labels, shareOf: shareBetween(ticks[0], ticks[ticks.length - 1]) };
}

/** With as many round sizes as there is room for. */
export function sizeAxis(sizes: number[], mostTicks: number): LogAxis {
  const [least, most] = [Math.max(1, Math.min(...sizes)), Math.max(2, ...sizes)];
  const ticksAt = (digits: number[], stride = 1) =>
    Array.from({ length: Math.floor(Math.log10(most) / stride) + 1 }, (_, index) =>
      digits.map((digit) => digit * 10 ** (index * stride)),
    )
      .flat()
      .filter((size) => size >= least && size <= most);
  const choices = [ticksAt([1, 2, 5]), ticksAt([1]), ticksAt([1], 2), ticksAt([1], 6)];
  const ticks = choices.find(({ length }) => length <= mostTicks) ?? [];
  return { shareOf: shareBetween(least, most), ticks: ticks.length > 1 ? ticks : [least, most] };
}
