// Narrower bounds, alphabets and lengths than the spec has.
import {
  type CharStructure,
  isNumber,
  type NumberStructure,
  type StringStructure,
} from '../../contract/input/structure';
import { TYPE_BOUNDS } from '../../contract/input/structure-of';
import type { Value } from '../../contract/value';
import { cellKeysAt, changeExtent, elementsOf, type Group, type Place } from './places';
import { BITS, claim, type Hypothesis, type Property, statementOf, sumOf } from './property';

type Numeric = number | bigint;
type End = 'min' | 'max';

const LETTER_CLASSES = ['abcdefghijklmnopqrstuvwxyz', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', '0123456789'];
/** A set of letters as small as this may be an alphabet in itself, as brackets or `.#` are. */
const FEW_LETTERS = 10;

/** Up to two significant digits, so that a bound is not a number from a test. */
function roundUp(number: Numeric): number {
  const step = 10 ** Math.max(0, Math.ceil(Math.log10(Math.max(Number(number), 1))) - 2);
  const rounded = Math.ceil(Number(number) / step) * step + 0;
  return rounded < number ? rounded + step : rounded;
}

/** A hypothesis whose property depends on what is seen. `see` is given each test's values at a place. */
function survey(
  { tuplesIn }: Group,
  { valuesIn }: Place,
  bits: number,
  see: (values: Value[]) => void,
  conclude: () => Property | null,
): Hypothesis<Value[]> {
  return {
    weigh(input) {
      const values = tuplesIn(input).flatMap(valuesIn);
      see(values);
      return values.length > 0 ? bits : 0;
    },
    conclude,
  };
}

function boundClaim(group: Group, place: Place, end: End, bound: number): Hypothesis<Value[]> {
  const { min, max, kind } = place.structure as NumberStructure;
  const isUnbounded = (end === 'min' ? min : max) === TYPE_BOUNDS[kind][end];
  const [low, high] = end === 'min' ? [bound, Number(max)] : [Number(min), bound];
  const share = (high - low + 1) / (Number(max) - Number(min) + 1);
  const bits = isUnbounded ? BITS.unbounded : -Math.log2(share);
  const holds = (value: Numeric) => (end === 'min' ? value >= bound : value <= bound);
  const written = kind === 'float' || Number.isSafeInteger(bound) ? bound : `${BigInt(bound)}`;
  const params = { place: place.name, bound: `${written}` };
  return claim(group, {
    ...statementOf(end === 'min' ? 'atLeast' : 'atMost', params, [place.name]),
    most: isUnbounded ? BITS.unbounded : BITS.omission,
    weigh: (tuple) =>
      sumOf(place.valuesIn(tuple), (value) => (holds(value as Numeric) ? bits : null)),
    declare: (rules) => Boolean(Object.assign(cellKeysAt(place, rules, end), { [end]: written })),
  });
}

/** Where the spec gives no bound, the type's is rarely meant: right code may overflow there. */
function ofReach(group: Group, place: Place, end: End, limit: Numeric): Hypothesis<Value[]> {
  const sign = end === 'min' ? -1 : 1;
  let farthest: Numeric = 0;
  const see = (values: Value[]) => {
    for (const value of values as Numeric[]) {
      const distance = sign < 0 ? -value : value;
      if (distance > farthest) farthest = distance;
    }
  };
  return survey(group, place, BITS.unbounded, see, () => {
    const reach = roundUp(farthest);
    const isNarrower = reach < Math.abs(Number(limit));
    return isNarrower ? boundClaim(group, place, end, sign * reach + 0).conclude() : null;
  });
}

function* ofNumber(
  group: Group,
  place: Place,
  structure: NumberStructure,
): Generator<Hypothesis<Value[]>> {
  const { kind, min, max, atLeast, atMost } = structure;
  const lows = atLeast ? [] : kind === 'float' ? [0] : [1, 0];
  for (const low of lows) if (min < low && low < max) yield boundClaim(group, place, 'min', low);
  // Cells that are only ever 0 or 1.
  if (!atMost && place.depth > 0 && min < 1 && max > 1) yield boundClaim(group, place, 'max', 1);
  if (!atLeast && min === TYPE_BOUNDS[kind].min) yield ofReach(group, place, 'min', min);
  if (!atMost && max === TYPE_BOUNDS[kind].max) yield ofReach(group, place, 'max', max);
}

/** The letters themselves if they are few and none is one test's alone, or else their whole classes. */
function alphabetOf(testsWith: Map<string, number>, allowed: string | undefined): string[] | null {
  const seen = [...testsWith.keys()].sort();
  const isSettled =
    seen.length <= FEW_LETTERS && [...testsWith.values()].every((count) => count > 1);
  if (!isSettled && seen.some((letter) => letter > '~')) return null;
  const classes = LETTER_CLASSES.filter((letters) => seen.some((each) => letters.includes(each)));
  const letters = new Set(isSettled ? seen : [...classes.join(''), ...seen]);
  if (allowed === undefined) return [...letters];
  const kept = [...allowed].filter((letter) => letters.has(letter));
  return kept.length < [...allowed].length ? kept : null;
}

function ofAlphabet(
  group: Group,
  place: Place,
  { alphabet: allowed }: CharStructure | StringStructure,
): Hypothesis<Value[]> {
  const testsWith = new Map<string, number>();
  const lettersIn = (values: Value[]) => new Set(values.join(''));
  const see = (values: Value[]) => {
    for (const letter of lettersIn(values)) testsWith.set(letter, (testsWith.get(letter) ?? 0) + 1);
  };
  return survey(group, place, allowed ? BITS.omission : BITS.unbounded, see, () => {
    const alphabet = alphabetOf(testsWith, allowed)?.join('');
    if (!alphabet) return null;
    return {
      ...statementOf('alphabet', { place: place.name, alphabet }, [place.name]),
      holdsOfInput: (input) =>
        [...lettersIn(group.tuplesIn(input).flatMap(place.valuesIn))].every((letter) =>
          alphabet.includes(letter),
        ),
      declare: (rules) =>
        Boolean(Object.assign(cellKeysAt(place, rules, 'alphabet'), { alphabet })),
    };
  });
}

/** For a string of which the spec gives none. */
function ofLength(group: Group, place: Place): Hypothesis<Value[]> {
  let [min, longest] = [1, 1];
  const see = (values: Value[]) => {
    for (const { length } of values.map(elementsOf))
      [min, longest] = [Math.min(min, length), Math.max(longest, length)];
  };
  return survey(group, place, BITS.unbounded, see, () => {
    const max = roundUp(longest);
    const fits = ({ length }: Value[]) => length >= min && length <= max;
    return {
      ...statementOf('length', { place: place.name, min: `${min}`, max: `${max}` }, [place.name]),
      holdsOfInput: (input) =>
        group.tuplesIn(input).flatMap(place.valuesIn).map(elementsOf).every(fits),
      declare: (rules) => changeExtent(place, rules, () => ({ min, max })),
    };
  });
}

export function* rangesIn(group: Group): Generator<Hypothesis<Value[]>> {
  for (const place of group.places) {
    const { structure } = place;
    if (isNumber(structure)) yield* ofNumber(group, place, structure);
    if (structure.kind === 'char' || structure.kind === 'string')
      yield ofAlphabet(group, place, structure);
    if (structure.kind === 'string' && !structure.size) yield ofLength(group, place);
  }
}
