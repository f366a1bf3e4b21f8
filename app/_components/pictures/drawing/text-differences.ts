import type { Comparison } from '@/judge/contract/spec';
import { isWithinTolerance } from '@/judge/contract/tolerance';

/** From `start` up to `end` in a text. It is empty where the text ends too soon. */
export interface Span {
  start: number;
  end: number;
}

function unitsOf(text: string, comparison: Comparison): RegExpExecArray[] {
  if (comparison.rule === 'tokens') {
    return [...text.matchAll(comparison.spaceSensitive ? /\S+|\s/g : /\S+/g)];
  }
  if (comparison.rule === 'lines') return [...text.trimEnd().matchAll(/[^ \t\r]|[ \t]+(?=\S)/gu)];
  return [...text.matchAll(/[^]/gu)];
}

function isSameUnit(expected: string, actual: string, comparison: Comparison): boolean {
  if (expected === actual) return true;
  if (comparison.rule !== 'tokens') return false;
  const { caseSensitive, absoluteTolerance: absolute, relativeTolerance: relative } = comparison;
  if (!caseSensitive && expected.toLowerCase() === actual.toLowerCase()) return true;
  return isWithinTolerance(actual, expected, { absolute, relative });
}

/** The first difference that the problem's rule cares about, in each text. */
export function findFirstDifference(
  expected: string,
  actual: string,
  comparison: Comparison,
): [Span, Span] | null {
  const [wanted, given] = [unitsOf(expected, comparison), unitsOf(actual, comparison)];
  const spanOf = (text: string, unit: RegExpExecArray | undefined): Span =>
    unit
      ? { start: unit.index, end: unit.index + unit[0].length }
      : { start: text.length, end: text.length };
  for (let index = 0; index < Math.max(wanted.length, given.length); index++) {
    const [one, other] = [wanted.at(index), given.at(index)];
    if (!one || !other || !isSameUnit(one[0], other[0], comparison)) {
      return [spanOf(expected, one), spanOf(actual, other)];
    }
  }
  return null;
}
