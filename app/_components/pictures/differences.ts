import type { Region } from '@/judge/contract/replay';
import type { Comparison } from '@/judge/contract/spec';
import { isWithinTolerance } from '@/judge/contract/tolerance';
import { type Cell, labelOf, type Rows } from './cells';

/** From `start` up to `end` in a text. It is empty where the text ends too soon. */
export interface Span {
  start: number;
  end: number;
}

/** Where several answers are right, a difference from the reference's is no evidence. */
export function hasOneAnswer(comparison: Comparison): boolean {
  return comparison.rule === 'values' ? !comparison.anyOrder : comparison.rule !== 'checker';
}

/** The cells that differ, or that only one side has. */
export function findDifferingCells(expected: Rows, actual: Rows, tolerance?: number): Region[] {
  const isSame = (one: Cell = null, other: Cell = null) =>
    typeof one === 'number' && typeof other === 'number'
      ? one === other || isWithinTolerance(other, one, { absolute: tolerance, relative: tolerance })
      : typeof one === typeof other && labelOf(one) === labelOf(other);
  const differing: Region[] = [];
  for (let row = 0; row < Math.max(expected.length, actual.length); row++) {
    const [wanted, given] = [expected[row] ?? [], actual[row] ?? []];
    for (let column = 0; column < Math.max(wanted.length, given.length); column++) {
      if (!isSame(wanted[column], given[column])) differing.push([row, column, 1, 1]);
    }
  }
  return differing;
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
