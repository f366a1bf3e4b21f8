import { boundsOf, type Parameter } from '../contract/parameter';
import { baseOf } from '../contract/value-type';
import type { Random } from './random';

/** A number, a boolean, or one character of a string. */
export type Cell = number | bigint | boolean | string;

/** The values that a parameter's cells may take. */
export interface Domain {
  simplest: Cell;
  /** Where faults gather: the ends of the range, and the values around zero. */
  notable: Cell[];
  any(random: Random): Cell;
  /** Distinct for as long as the domain allows, and ascending. */
  nth(index: number): Cell;
  /** Simplest first. Taking any of them, again and again, comes to an end. */
  simplerThan(cell: Cell): Cell[];
}

const DEFAULT_ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const LARGEST_FLOAT = 1e15;

function listDomain(values: Cell[]): Domain {
  return {
    simplest: values[0],
    notable: [...new Set([...values.slice(0, 2), ...values.slice(-1)])],
    any: (random) => random.pick(values),
    nth: (index) => values[index % values.length],
    simplerThan: (cell) => values.slice(0, Math.min(values.indexOf(cell), 4)),
  };
}

function toCell(integer: bigint): Cell {
  return Number.isSafeInteger(Number(integer)) ? Number(integer) : integer;
}

function integerDomain(min: bigint, max: bigint): Domain {
  const within = (value: bigint) => value >= min && value <= max;
  const simplest = min > 0n ? min : max < 0n ? max : 0n;
  const count = max - min + 1n;
  const first = within(1n) && max > 1n ? 1n : min;
  return {
    simplest: toCell(simplest),
    notable: [...new Set([simplest, simplest + 1n, simplest - 1n, min, max])]
      .filter(within)
      .map(toCell),
    any(random) {
      if (count < 2 ** 32 && -min < 2 ** 32 && max < 2 ** 32)
        return random.between(Number(min), Number(max));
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
  };
}

function floatDomain(lowest: number, highest: number): Domain {
  // Beyond this, sums overflow in the reference too.
  const min = Math.min(Math.max(lowest, -LARGEST_FLOAT), highest);
  const max = Math.max(Math.min(highest, LARGEST_FLOAT), lowest);
  const hasIntegers = Math.ceil(min) <= Math.floor(max);
  const whole = hasIntegers
    ? integerDomain(BigInt(Math.ceil(min)), BigInt(Math.floor(max)))
    : listDomain([min]);
  const within = (value: number) => value >= min && value <= max;
  const simplest = Number(whole.simplest);
  return {
    simplest,
    notable: [...new Set([...whole.notable.map(Number), 0.5, 0.1, min, max])].filter(within),
    any: (random) => Math.min(max, min + random.fraction() * (max - min)),
    nth: (index) => Number(whole.nth(index)),
    simplerThan(cell) {
      const value = Number(cell);
      if (value === simplest) return [];
      if (Number.isInteger(value)) return whole.simplerThan(value).map(Number);
      const rounded = [0, 1, 2].map((digits) => Number(value.toFixed(digits)) + 0);
      const shorter = rounded.filter(
        (other) => Number.isInteger(other) || `${other}`.length < `${value}`.length,
      );
      return [...new Set([simplest, ...shorter])].filter(within);
    },
  };
}

function numberDomain(parameter: Parameter, isFloat: boolean): Domain {
  const [min, max] = boundsOf(parameter);
  if (parameter.powerOfTwo) {
    const powers = Array.from({ length: 63 }, (_, exponent) => 2n ** BigInt(exponent));
    return listDomain(powers.filter((power) => power >= min && power <= max).map(toCell));
  }
  if (isFloat) return floatDomain(Number(min), Number(max));
  const toInteger = (bound: number | bigint, round: (value: number) => number) =>
    typeof bound === 'bigint' ? bound : BigInt(round(bound));
  return integerDomain(toInteger(min, Math.ceil), toInteger(max, Math.floor));
}

export function domainOf(parameter: Parameter, onStdin: boolean): Domain {
  switch (baseOf(parameter.type)) {
    case 'int':
    case 'long':
      return numberDomain(parameter, false);
    case 'float':
      return numberDomain(parameter, true);
    case 'bool':
      return listDomain([false, true]);
    case 'string': {
      const letters = [...new Set(parameter.alphabet ?? DEFAULT_ALPHABET)];
      // On stdin, white space would split a string in two.
      return listDomain(letters.filter((letter) => !onStdin || /\S/.test(letter)));
    }
  }
}
