import { compareValues } from '@/judge/contract/value';

export const MOST_INTERVALS = 24;
const LINE_WIDTH = 176;
/** Ends that are nearer than this would seem to touch. */
const LEAST_GAP = 5;
const DIGIT_WIDTH = 7.5;
const LABEL_MARGIN = 14;

export type Interval = [start: number | bigint, end: number | bigint];

export interface IntervalLayout {
  width: number;
  /** Otherwise the ends keep their order, and are evenly spaced. */
  isToScale: boolean;
  ticks: number[];
  bars: { start: string; end: string; left: number; right: number }[];
}

/** Those that are compared share a line, if each is given the others as `peers`. */
export function layOutIntervals(intervals: Interval[], peers: Interval[] = []): IntervalLayout {
  const ends = [...new Set([...intervals, ...peers].flat())].sort(compareValues);
  const [first, last] = [ends[0], ends.at(-1)].map(Number);
  const scaled = ends.map((end) => ((Number(end) - first) / (last - first) || 0) * LINE_WIDTH);
  const isToScale = scaled.every((x, index) => index === 0 || x - scaled[index - 1] >= LEAST_GAP);
  const step = Math.max(LEAST_GAP, LINE_WIDTH / (ends.length - 1));
  const margin = Math.max(0, ...ends.map((end) => `${end}`.length)) * DIGIT_WIDTH + LABEL_MARGIN;
  const ticks = scaled.map((x, rank) => Math.round(margin + (isToScale ? x : rank * step)));
  const xOf = (end: Interval[number]) => ticks[ends.indexOf(end)];
  return {
    width: Math.max(0, ...ticks) + margin,
    isToScale,
    ticks: [...new Set(intervals.flat().map(xOf))],
    bars: intervals.map(([start, end]) => ({
      start: `${start}`,
      end: `${end}`,
      left: xOf(start),
      right: xOf(end),
    })),
  };
}
