// Changes to an input, with all that its spec ties to them. What is typed is kept as it is, even if it
// breaks a rule. What is added or removed gives the nearest valid input, or null if there is none.
import { conform } from '@/judge/contract/conform/conform';
import type { Draft } from '@/judge/contract/conform/draft';
import { everyPartOf, lengthOf, measure, sizeIn, structureAt } from '@/judge/contract/input/parts';
import {
  isNumber,
  isScalar,
  type SequenceStructure,
  type Size,
  type Structure,
  type TupleStructure,
} from '@/judge/contract/input/structure';
import { findFault } from '@/judge/contract/input/validator';
import type { SizeRange } from '@/judge/contract/spec';
import { formatValue, isScalarOfKind, type Literal, type Value } from '@/judge/contract/value';
import type { Path } from '../pictures/drawing/differences';
import { type Input, sizeNamed } from '../pictures/drawing/draw-input';

export interface NamedSize extends SizeRange {
  name: string;
  current: number;
}

type Sizes = Map<string, number>;

/** The shared sizes, and the parameters that say how long something is or how many nodes a graph has. */
export function sizeNamesOf(tuple: TupleStructure): string[] {
  const followed = everyPartOf(tuple).flatMap((part) => [
    sizeIn(part)?.equals?.name,
    'graph' in part && part.graph?.nodes.equals?.name,
  ]);
  const names = [...Object.keys(tuple.sizes), ...tuple.fields.map(({ name }) => name)];
  return names.filter((name) => followed.includes(name));
}

export function sizesOf(input: Input): NamedSize[] {
  const { fields, sizes } = input.tuple;
  return sizeNamesOf(input.tuple).flatMap((name) => {
    const declared = fields.find((field) => field.name === name)?.structure;
    const { min, max, powerOfTwo } = declared && isNumber(declared) ? declared : sizes[name];
    const current = sizeNamed(name, input);
    if (current === undefined) return [];
    return { name, current, min: Math.max(0, Number(min)), max: Number(max), powerOfTwo };
  });
}

/** The next size up or down that the range allows. */
export function stepFrom(
  current: number,
  { min, max, powerOfTwo }: SizeRange,
  direction: 1 | -1,
): number | null {
  const next = powerOfTwo ? current * 2 ** direction : current + direction;
  return Number.isInteger(next) && (direction > 0 ? next <= max : next >= min) ? next : null;
}

/** Leaves a gap wherever something of the wrong type was typed. */
function draftOf(value: Draft, structure: Structure): Draft {
  if (isScalar(structure))
    return isScalarOfKind(value as Literal, structure.kind) ? value : undefined;
  if (!Array.isArray(value)) return undefined;
  return value.map((item, index) => {
    const inner = structureAt(structure, value, index);
    return !inner || (item === null && structure.kind === 'tree') ? item : draftOf(item, inner);
  });
}

/** The same tuple, in which these sizes can have no other value. */
function pinned(tuple: TupleStructure, sizes: Sizes): TupleStructure {
  function pin<Range extends object>(name: string, range: Range): Range {
    const size = sizes.get(name);
    return size === undefined ? range : { ...range, min: size, max: size };
  }
  const shared = Object.entries(tuple.sizes).map(
    ([name, range]) => [name, pin(name, range)] as const,
  );
  const fields = tuple.fields.map((field) => ({
    ...field,
    structure: pin(field.name, field.structure),
  }));
  return { ...tuple, sizes: Object.fromEntries(shared), fields };
}

export function nearestTo(draft: Draft[], tuple: TupleStructure, sizes: Sizes): Value[] | null {
  const values = conform(draftOf(draft, tuple) as Draft[], pinned(tuple, sizes));
  return values && !findFault(values, tuple) ? values : null;
}

/** What the name that a size follows must be, for that size to be `length`. */
export function sizesFor({ equals }: Size, length: number): Sizes {
  return new Map(equals ? [[equals.name, length - equals.offset]] : []);
}

function replaced(whole: Draft, [index, ...rest]: Path, part: Draft): Draft[] {
  const items = whole as Draft[];
  return items.with(index, rest.length === 0 ? part : replaced(items[index], rest, part));
}

/** Puts a value in as it is. The other parameters follow its lengths, if that makes a valid input. */
export function withValue({ values, tuple }: Input, path: Path, value: Value): Value[] {
  const typed = replaced(values, path, value) as Value[];
  const [index] = path;
  const sizes: Sizes = new Map();
  for (const name of sizeNamesOf(tuple)) {
    const [before, after] = [values, typed].map((each) =>
      measure(name, each[index], tuple.fields[index].structure),
    );
    if (after !== undefined && after !== before) sizes.set(name, after);
  }
  if (sizes.size === 0) return typed;
  const stated = tuple.fields.map(({ name }, at) => sizes.get(name) ?? typed[at]);
  const fitted = nearestTo(stated, tuple, sizes);
  return fitted && formatValue(fitted[index]) === formatValue(typed[index]) ? fitted : stated;
}

function partAt({ values, tuple }: Input, path: Path): { items: Value[]; structure: Structure } {
  return path.reduce<{ items: Value[]; structure: Structure }>(
    ({ items, structure }, index) => ({
      items: items[index] as Value[],
      structure: structureAt(structure, items, index) as Structure,
    }),
    { items: values, structure: tuple },
  );
}

/** Gives an array, a list or a tree other items. An undefined one is filled in. */
export function withItems(input: Input, path: Path, drafts: Draft[]): Value[] | null {
  const { items, structure } = partAt(input, path);
  const size = sizeIn(structure) as Size;
  const [before, drafted] = [items, drafts].map((each) => lengthOf(each, structure));
  const round = drafted > before ? Math.ceil : Math.floor;
  const wanted = size.powerOfTwo ? 2 ** round(Math.log2(drafted)) : drafted;
  const padded = [...drafts, ...Array<Draft>(Math.max(0, wanted - drafted))];
  const values = nearestTo(
    replaced(input.values, path, padded),
    input.tuple,
    sizesFor(size, wanted),
  );
  // Where there is no room for the change, the nearest valid input is the one that was there.
  const isChanged = values && formatValue(values) !== formatValue(input.values);
  return isChanged ? values : null;
}

/** Crops or pads everything that has this size. A graph loses the edges of the nodes that it loses. */
export function withSize(input: Input, name: string, size: number): Value[] | null {
  const { values, tuple } = input;
  const drafts = tuple.fields.map(({ structure }, index): Draft => {
    const graph = 'graph' in structure ? structure.graph : undefined;
    if (graph?.nodes.equals?.name !== name) return values[index];
    const last = graph.from + size + graph.nodes.equals.offset - 1;
    const kept = (values[index] as number[][]).filter(([from, to]) => from <= last && to <= last);
    const needsEdge = graph.connected && size > Number(sizeNamed(name, input)) && last > graph.from;
    return needsEdge ? [...kept, [last - 1, last]] : kept;
  });
  return nearestTo(drafts, tuple, new Map([[name, size]]));
}

/** The nearest integer to `start` that is free, looking upwards first. */
export function unusedNear(start: number, used: Value[], item: Structure): number | undefined {
  if (!isNumber(item)) return undefined;
  const taken = new Set(used);
  const firstFree = (direction: number): number => {
    let number = start;
    while (taken.has(number)) number += direction;
    return number;
  };
  return [1, -1].map(firstFree).find((number) => number >= item.min && number <= item.max);
}

/** What to insert after an item: its like, or the next free number where all must differ. */
export function itemAfter(
  items: Value[],
  index: number,
  { item, distinct }: SequenceStructure,
): Draft {
  const neighbour = items.at(index);
  if (!distinct) return neighbour;
  return Number.isSafeInteger(neighbour) ? unusedNear(neighbour as number, items, item) : undefined;
}
