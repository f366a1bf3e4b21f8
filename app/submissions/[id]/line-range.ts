import type { Lines } from '@/lib/schemas';

/** Reads `3` and `3-5`. No text is the whole submission, and undefined is no range of these lines. */
export function readLineRange(typed: string, count: number): Lines | undefined {
  if (typed.trim() === '') return null;
  const match = /^\s*(\d+)\s*(?:[-–~]\s*(\d+)\s*)?$/.exec(typed);
  if (!match) return undefined;
  const [first, last] = [Number(match[1]), Number(match.at(2) ?? match[1])];
  return first >= 1 && first <= last && last <= count ? { first, last } : undefined;
}

export function writeLineRange(one: number, other: number): string {
  return one === other ? `${one}` : `${Math.min(one, other)}-${Math.max(one, other)}`;
}
