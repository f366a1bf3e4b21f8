// The numbers that lie between two bounds.
import { plus } from '../reference';
import type { SizeRange } from '../spec';
import type { Scope } from './scope';
import type { NumberStructure } from './structure';

export type Numeric = number | bigint;

/** Both ends are among its numbers, unless it is empty, and then `min` is above `max`. */
export interface Span {
  min: Numeric;
  max: Numeric;
  powerOfTwo?: boolean;
  isFloat?: boolean;
}

const POWERS = Array.from({ length: 63 }, (_, exponent) => plus(2n ** BigInt(exponent), 0));

function powersIn({ min, max }: Span): Numeric[] {
  return POWERS.filter((power) => power >= min && power <= max);
}

function toInteger(number: Numeric, round: (number: number) => number): Numeric {
  if (typeof number === 'bigint') return number;
  const rounded = round(number) + 0;
  return Number.isSafeInteger(rounded) ? rounded : BigInt(rounded);
}

/** Moves both ends inwards, to numbers of the span's kind. */
export function tighten(span: Span): Span {
  if (span.powerOfTwo) {
    const powers = powersIn(span);
    return { min: powers.at(0) ?? 1, max: powers.at(-1) ?? 0, powerOfTwo: true };
  }
  if (span.isFloat) return { min: Number(span.min), max: Number(span.max), isFloat: true };
  return { min: toInteger(span.min, Math.ceil), max: toInteger(span.max, Math.floor) };
}

/** With no scope, the widest that it can be. */
export function spanOf(structure: NumberStructure, scope?: Scope): Span {
  return tighten({
    min: scope?.lowestOf(structure) ?? structure.min,
    max: scope?.highestOf(structure) ?? structure.max,
    powerOfTwo: structure.powerOfTwo,
    isFloat: structure.kind === 'float',
  });
}

export function countIn(span: Span): number {
  const { min, max } = span;
  if (min > max) return 0;
  if (span.powerOfTwo) return powersIn(span).length;
  if (span.isFloat) return min < max ? Infinity : 1;
  if (typeof min === 'number' && typeof max === 'number') return max - min + 1;
  return Number(BigInt(max) - BigInt(min)) + 1;
}

/** A quick look at a whole row. It says no to bigints and powers of two, which then get a closer one. */
export function areWithin(items: readonly unknown[], span: Span): boolean {
  const { min, max, powerOfTwo, isFloat } = span;
  for (const item of items) {
    if (typeof item !== 'number' || !(item >= min && item <= max)) return false;
    if (!isFloat && !Number.isSafeInteger(item)) return false;
  }
  return !powerOfTwo;
}

/** Rounds down to a power of two, and towards zero to an integer. */
export function nearestIn(span: Span, wanted: Numeric): Numeric {
  if (wanted <= span.min) return span.min;
  if (wanted >= span.max) return span.max;
  if (span.powerOfTwo) return POWERS.findLast((power) => power <= wanted) as Numeric;
  return span.isFloat ? wanted : toInteger(wanted, Math.trunc);
}

/** Plainest first: outwards from zero, and integers before fractions. The index is below the count. */
export function nthIn(span: Span, index: number): Numeric {
  const [min, max] = [Number(span.min), Number(span.max)];
  if (span.powerOfTwo) return powersIn(span)[index];
  if (span.isFloat) {
    const integers = tighten({ min, max });
    const beyond = index - countIn(integers);
    if (beyond < 0) return Number(nthIn(integers, index));
    return beyond === 0 ? min : min + (max - min) / (beyond + 1);
  }
  const onBothSides = Math.max(0, Math.min(max, -min));
  if (index <= 2 * onBothSides && onBothSides > 0)
    return index % 2 === 1 ? (index + 1) / 2 : 0 - index / 2;
  const distance = index - onBothSides;
  return plus(nearestIn(span, 0), max > -min ? distance : -distance);
}

/** The allowed size that is nearest to `wanted` from below, or else the least. */
export function fitSize({ min, max, powerOfTwo }: SizeRange, wanted: number): number {
  const size = Math.max(min, Math.min(max, Math.floor(wanted)));
  if (!powerOfTwo) return size;
  const power = 2 ** Math.floor(Math.log2(Math.max(size, 1)));
  return power < min ? power * 2 : power;
}
