// One part of an input that fits another: k at most n, equal lengths, a target that is present.
import { isNumber, type NumberStructure, type Size } from '../../contract/input/structure';
import { formatReference, plus, referenceIn } from '../../contract/reference';
import type { Rules } from '../../contract/spec';
import type { Value } from '../../contract/value';
import { cellKeysAt, changeExtent, elementsOf, type Group, type Place, sizeAt } from './places';
import { BITS, claim, type Hypothesis, statementOf, sumOf, type Weight } from './property';

type Numeric = number | bigint;
type Hypotheses = Generator<Hypothesis<Value[]>>;

/** A number that another can be held against: an integer, a length, or a column of the same row. */
interface Measure extends Pick<NumberStructure, 'min' | 'max'> {
  name: string;
  valuesIn: (tuple: Value[]) => Numeric[];
  /** How a bound refers to it. A length is given a name for this. */
  referenceIn: (rules: Rules) => string | undefined;
}

function isInteger({ structure }: Place): boolean {
  return structure.kind === 'int' || structure.kind === 'long';
}

function asMeasure(place: Place): Measure {
  const { min, max } = place.structure as NumberStructure;
  const valuesIn = (tuple: Value[]) => place.valuesIn(tuple) as Numeric[];
  return { name: place.name, min, max, valuesIn, referenceIn: () => place.name.split('.').at(-1) };
}

function lengthOf(group: Group, place: Place): Measure {
  const { min, max } = sizeAt(place) ?? { min: 0, max: Infinity };
  function nameIt(rules: Rules): string | undefined {
    let name: string | undefined;
    changeExtent(place, rules, (extent) => {
      if (typeof extent === 'string') name = extent;
      if (typeof extent !== 'object' || !group.mayShareSizes) return undefined;
      const shared = `${place.parameterIn(rules).name}${place.depth > 0 ? 'Width' : 'Length'}`;
      if (Object.hasOwn(rules.input.sizes, shared)) return undefined;
      rules.input.sizes[shared] = extent;
      return (name = shared);
    });
    return name;
  }
  const valuesIn = (tuple: Value[]) =>
    place.valuesIn(tuple).map((value) => elementsOf(value).length);
  return { name: `${place.name}.length`, min, max, valuesIn, referenceIn: nameIt };
}

function isSized(place: Place): boolean {
  const size = sizeAt(place);
  return size ? size.min < size.max : place.structure.kind === 'string';
}

/** Each length once, and none that a parameter states. */
function freeLengthsIn(group: Group): Place[] {
  const named = new Set<unknown>(group.places.map(({ name }) => name));
  return group.places.filter((place) => {
    const name = sizeAt(place)?.equals?.name ?? Symbol();
    return place.depth === 0 && isSized(place) && !named.has(name) && named.add(name);
  });
}

function measuresFor(group: Group, place: Place): Measure[] {
  const own = group.places.indexOf(place);
  const numbers = group.places.filter((other, index) => {
    const isSibling = other.column !== undefined && other.parent === place.parent;
    // Of two that are side by side, the later one is bounded by the earlier.
    return (
      isInteger(other) &&
      (other.depth === 0 ? index < own || place.depth > 0 : isSibling && index < own)
    );
  });
  return [...numbers.map(asMeasure), ...freeLengthsIn(group).map((each) => lengthOf(group, each))];
}

function ofBound(group: Group, place: Place, measure: Measure, end: 'min' | 'max', offset = 0) {
  const { min, max } = place.structure as NumberStructure;
  const count = Number(max) - Number(min) + 1;
  function weighPair(value: Numeric, bound: Numeric): Weight {
    if (end === 'max' ? value > bound : value < bound) return null;
    const allowed = end === 'max' ? Number(bound) - Number(min) : Number(max) - Number(bound);
    return Math.max(0, -Math.log2((allowed + 1) / count));
  }
  const params = { place: place.name, bound: formatReference({ name: measure.name, offset }) };
  return claim(group, {
    ...statementOf(end === 'max' ? 'atMost' : 'atLeast', params, [place.name, measure.name]),
    most: BITS.relation,
    weigh(tuple) {
      const [values, bounds] = [place.valuesIn(tuple) as Numeric[], measure.valuesIn(tuple)];
      return sumOf([...values.keys()], (index) =>
        weighPair(values[index], plus(bounds[index % bounds.length], offset)),
      );
    },
    declare(rules) {
      const reference = referenceIn(measure.referenceIn(rules));
      if (!reference) return false;
      const moved = { ...reference, offset: reference.offset + offset };
      cellKeysAt(place, rules, end)[end] = formatReference(moved);
      return true;
    },
  });
}

/** A number that is never as much as the measure is taken for an index only if it is sometimes 0. */
function ofIndex(group: Group, place: Place, measure: Measure): Hypothesis<Value[]> {
  const below = ofBound(group, place, measure, 'max', -1);
  let hasZero = false;
  return {
    weigh(values) {
      hasZero ||= group.tuplesIn(values).some((tuple) => place.valuesIn(tuple).includes(0));
      return below.weigh(values);
    },
    conclude: () => (hasZero ? below.conclude() : null),
  };
}

function* ofBounds(group: Group, place: Place): Hypotheses {
  const { min, max, atLeast, atMost } = place.structure as NumberStructure;
  const isOfMany = place.depth > 0 && place.column === undefined;
  for (const measure of measuresFor(group, place)) {
    if (!atMost && max > measure.min) {
      yield ofIndex(group, place, measure);
      yield ofBound(group, place, measure, 'max');
    }
    if (!atLeast && !isOfMany && min < measure.max) yield ofBound(group, place, measure, 'min');
  }
}

function weighLengths(lengths: Numeric[], { min, max }: Pick<Size, 'min' | 'max'>): Weight {
  if (new Set(lengths).size > 1) return null;
  return lengths.length > 1 ? Math.log2(max - min + 1) : 0;
}

function* ofLengths(group: Group): Hypotheses {
  const sized = group.places.filter((place) => isSized(place) && place.depth <= 1);
  for (const [index, place] of sized.entries()) {
    const own = lengthOf(group, place);
    const size: Size = sizeAt(place) ?? { min: 0, max: Infinity };
    if (place.depth === 1 && !size.equals) {
      yield claim(group, {
        ...statementOf('evenRows', { place: place.name }),
        most: BITS.unbounded,
        weigh: (tuple) => weighLengths(own.valuesIn(tuple), size),
        declare: (rules) => own.referenceIn(rules) !== undefined,
      });
    }
    for (const earlier of sized.slice(0, index)) {
      const isComparable = place.parent ? earlier === place.parent : earlier.depth === 0;
      if (!isComparable || (size.equals && size.equals.name === sizeAt(earlier)?.equals?.name))
        continue;
      const other = lengthOf(group, earlier);
      yield claim(group, {
        ...statementOf('sameLength', { place: place.name, other: earlier.name }),
        most: BITS.relation,
        weigh: (tuple) => weighLengths([...other.valuesIn(tuple), ...own.valuesIn(tuple)], size),
        declare(rules) {
          const name = other.referenceIn(rules);
          return changeExtent(place, rules, () => name);
        },
      });
    }
  }
}

/** No key says this. */
function* ofMembership(group: Group, place: Place): Hypotheses {
  const rootOf = (each: Place): Place => (each.parent ? rootOf(each.parent) : each);
  for (const other of group.places) {
    if (other.depth === 0 || other.structure.kind !== place.structure.kind) continue;
    if (rootOf(other) === rootOf(place)) continue;
    yield claim(group, {
      ...statementOf('among', { place: place.name, other: other.name }),
      most: BITS.omission,
      weigh(tuple) {
        const present = new Set(other.valuesIn(tuple));
        return sumOf(place.valuesIn(tuple), (value) => (present.has(value) ? BITS.omission : null));
      },
    });
  }
}

export function* relationsIn(group: Group): Hypotheses {
  yield* ofLengths(group);
  for (const place of group.places) {
    const { structure } = place;
    if (isInteger(place)) yield* ofBounds(group, place);
    if (isNumber(structure) || structure.kind === 'string' || structure.kind === 'char')
      yield* ofMembership(group, place);
  }
}
