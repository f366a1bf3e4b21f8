import { lettersOf } from '../contract/conform/capacity';
import { remembered } from '../contract/input/parts';
import type { Scope } from '../contract/input/scope';
import {
  countIn,
  nearestIn,
  nthIn,
  type Numeric,
  type Span,
  spanOf,
  tighten,
} from '../contract/input/span';
import { isNumber, type ScalarStructure } from '../contract/input/structure';
import { plus } from '../contract/reference';
import { listOf } from './lists';
import type { Random } from './random';

/** A number, a boolean, or one character of a string. */
export type Cell = number | bigint | boolean | string;

/** The values that a parameter's cells may take. */
export interface Domain {
  /** Domains with the same values have the same key. */
  key: string;
  simplest: Cell;
  least: Cell;
  greatest: Cell;
  /** Where faults gather: the ends of the range, and the values around zero. */
  notable: Cell[];
  /** All of them, unless they are a range of numbers. */
  listed?: Cell[];
  any(random: Random): Cell;
  /** Distinct for as long as the domain allows, and ascending. */
  nth(index: number): Cell;
  /** Simplest first. */
  simplerThan(cell: Cell): Cell[];
  /** 0 for the simplest, and more for one that is less simple. */
  rankOf(cell: Cell): Numeric;
}

/** A part of each domain. Values that are drawn from a narrow one meet, touch and add up to each other. */
export interface Window {
  /** Zero, or a share of the way from the least value to the greatest. */
  around: 'zero' | number;
  reach: number;
}

/** With no alphabet, only small letters are generated. */
const USUAL_LETTERS = 26;
const LARGEST_FLOAT = 1e15;
/** Any integer is simpler than any fraction. */
const RANK_OF_FRACTIONS = 1e20;

function listDomain(values: Cell[]): Domain {
  const rankOf = (cell: Cell) => (values.includes(cell) ? values.indexOf(cell) : values.length);
  return {
    key: values.join(),
    simplest: values[0],
    least: values[0],
    greatest: values[values.length - 1],
    notable: [...new Set([...values.slice(0, 2), ...values.slice(-1)])],
    listed: values,
    any: (random) => random.pick(values),
    nth: (index) => values[index % values.length],
    simplerThan: (cell) => values.slice(0, Math.min(rankOf(cell), 4)),
    rankOf,
  };
}

function toCell(integer: bigint): Numeric {
  return plus(integer, 0);
}

function integerDomain(span: Span): Domain {
  const [min, max] = [BigInt(span.min), BigInt(span.max)];
  const within = (value: bigint) => value >= min && value <= max;
  const plainest = nearestIn(span, 0);
  const simplest = BigInt(plainest);
  const count = max - min + 1n;
  const first = within(1n) && max > 1n ? 1n : min;
  const isNarrow = count < 2 ** 32 && -min < 2 ** 32 && max < 2 ** 32;
  return {
    key: `${min}..${max}`,
    simplest: plainest,
    least: span.min,
    greatest: span.max,
    notable: [...new Set([simplest, simplest + 1n, simplest - 1n, min, max])]
      .filter(within)
      .map(toCell),
    any(random) {
      if (isNarrow) return random.between(span.min as number, span.max as number);
      const bits = (BigInt(random.below(2 ** 32)) << 32n) | BigInt(random.below(2 ** 32));
      return toCell(min + (bits % count));
    },
    nth: (index) => toCell(min + ((first - min + BigInt(index)) % count)),
    simplerThan(cell) {
      const value = BigInt(cell);
      const distance = value - simplest;
      if (distance === 0n) return [];
      const closer = [simplest, ...(distance > 1n || distance < 0n ? [simplest + 1n] : [])];
      if (distance < -1n) closer.push(simplest - 1n, simplest - distance);
      for (let step = distance / 2n; step !== 0n; step /= 2n) closer.push(value - step);
      return [...new Set(closer)].filter(within).map(toCell);
    },
    rankOf(cell) {
      const value = cell as Numeric;
      if (value === plainest) return 0;
      return value > 0 ? value : typeof value === 'bigint' ? -value : 0.5 - value;
    },
  };
}

function floatDomain(span: Span): Domain {
  // Beyond this, sums overflow in the reference too.
  const [min, max] = [-LARGEST_FLOAT, LARGEST_FLOAT].map((end) => Number(nearestIn(span, end)));
  const integers = tighten({ min, max });
  const whole = countIn(integers) > 0 ? integerDomain(integers) : listDomain([min]);
  const within = (value: number) => value >= min && value <= max;
  const simplest = Number(whole.simplest);
  return {
    key: `${min}...${max}`,
    simplest,
    least: min,
    greatest: max,
    notable: [...new Set([...whole.notable.map(Number), 0.5, 0.1, min, max])].filter(within),
    any(random) {
      const value = Math.min(max, min + random.fraction() * (max - min));
      const short = Number(value.toFixed(random.pick([1, 2, 6]))) + 0;
      return within(short) ? short : value;
    },
    nth: (index) => Number(whole.nth(index)),
    simplerThan(cell) {
      const value = Number(cell);
      if (value === simplest) return [];
      if (Number.isInteger(value)) return whole.simplerThan(value).map(Number);
      const rounded = [0, 1, 2].map((digits) => Number(value.toFixed(digits)) + 0);
      return [...new Set([simplest, ...rounded])].filter(
        (other) => within(other) && other !== value,
      );
    },
    rankOf(cell) {
      const value = Number(cell);
      if (value === simplest) return 0;
      return Number.isInteger(value) ? whole.rankOf(value) : RANK_OF_FRACTIONS * `${value}`.length;
    },
  };
}

function spanWithin(span: Span, { around, reach }: Window): Span {
  const between = (share: number) => (1 - share) * Number(span.min) + share * Number(span.max);
  const centre = nearestIn(span, around === 'zero' ? 0 : between(around));
  const [min, max] = [-reach, reach].map((offset) => nearestIn(span, plus(centre, offset)));
  return { ...span, min, max };
}

function listWithin(values: Cell[], window?: Window): Cell[] {
  if (!window) return values;
  return window.around === 1 ? values.slice(-window.reach - 1) : values.slice(0, window.reach + 1);
}

/** A structure with no values at all is given one, which `conform` will not let stand. */
export function domainIn(structure: ScalarStructure, scope?: Scope, window?: Window): Domain {
  if (structure.kind === 'bool') return listDomain([false, true]);
  if (!isNumber(structure)) {
    const letters = lettersOf(structure).slice(0, structure.alphabet ? undefined : USUAL_LETTERS);
    return listDomain(letters.length > 0 ? listWithin(letters, window) : ['a']);
  }
  const whole = spanOf(structure, scope);
  if (countIn(whole) === 0) return listDomain([whole.min]);
  if (whole.powerOfTwo) {
    const powers = listOf(countIn(whole), (index) => nthIn(whole, index));
    return listDomain(listWithin(powers, window));
  }
  const span = window ? spanWithin(whole, window) : whole;
  return span.isFloat ? floatDomain(span) : integerDomain(span);
}

/** The widest that it can be in any input. */
export const domainOf = remembered((structure: ScalarStructure) => domainIn(structure));
