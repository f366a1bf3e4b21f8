// Makes the elements of an array, a string or a tree valid, each by itself and among each other.
import { areWithin, type Numeric, type Span } from '../input/span';
import type { Arrangement } from '../input/structure';
import { plus } from '../reference';
import { compareValues, formatValue, type Value } from '../value';
import { type Draft, type Filler, type Fit, isNewIn, nthFiller, triesFor } from './draft';

export interface Elements extends Arrangement {
  fit: Fit;
  /** If they are numbers. */
  span?: Span;
  /** Not all numbers of the span will do. */
  hasGaps?: boolean;
}

export function sorted<Item extends Value>(items: Item[], order: Arrangement['order']): Item[] {
  const sign = order === 'ascending' ? 1 : -1;
  return order ? items.toSorted((one, other) => sign * compareValues(one, other)) : items;
}

/** Pushes integers apart and into the span, and keeps their ranks, so that a permutation stays one. */
function spread(numbers: Numeric[], { min, max }: Span): Numeric[] {
  const places = [...numbers.keys()].sort((one, other) =>
    compareValues(numbers[one], numbers[other]),
  );
  const result = [...numbers];
  let [floor, ceiling] = [min, max];
  for (const place of places) {
    if (result[place] < floor) result[place] = floor;
    floor = plus(result[place], 1);
  }
  for (const place of places.reverse()) {
    if (result[place] > ceiling) result[place] = ceiling;
    ceiling = plus(result[place], -1);
  }
  return result;
}

/** Puts the plainest values that will do in the place of repeats and gaps, for as long as there are any. */
function withReplacements(items: (Value | undefined)[], { fit, distinct }: Elements): Value[] {
  const seen = new Set<Value>();
  function isUsable(item: Value | undefined): item is Value {
    if (item === undefined || !distinct) return item !== undefined;
    return isNewIn(seen, Array.isArray(item) ? formatValue(item) : item);
  }
  let index = 0;
  function replacement(): Value | undefined {
    for (; index < triesFor(items.length); index++) {
      const item = fit(undefined, nthFiller(index));
      if (isUsable(item)) return item;
    }
    return undefined;
  }
  return items
    .map((item) => (isUsable(item) ? item : undefined))
    .map((item) => item ?? replacement())
    .filter((item) => item !== undefined);
}

/** Fewer than `length`, if it runs out of values. */
export function conformElements(
  drafts: readonly Draft[],
  length: number,
  elements: Elements,
  filler: Filler,
): Value[] {
  const { fit, span, order, distinct } = elements;
  const isPlain = span && !distinct && !elements.hasGaps && drafts.length === length;
  if (isPlain && areWithin(drafts, span)) return sorted(drafts as Value[], order);
  let items: (Value | undefined)[] = [];
  for (let index = 0; index < length; index++) items.push(fit(drafts[index], filler));
  if (distinct && span && !span.isFloat && !span.powerOfTwo) {
    const wanted = items.map((item, index) => (drafts[index] ?? item ?? span.min) as Numeric);
    items = spread(wanted, span).map((number) => fit(number, filler));
  }
  const isWhole = !distinct && !items.includes(undefined);
  return sorted(isWhole ? (items as Value[]) : withReplacements(items, elements), order);
}
