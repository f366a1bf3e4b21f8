// How structures and their values nest, for code that treats all kinds alike.
import type { Reference } from '../reference';
import { isNumber, type Size, type Structure, type TupleStructure } from './structure';

/** The structures directly inside one. */
export function partsOf(structure: Structure): Structure[] {
  if (structure.kind === 'tuple') return structure.fields.map((field) => field.structure);
  if (structure.kind === 'choice') return structure.options.map(({ tuple }) => tuple);
  return 'item' in structure ? [structure.item] : [];
}

export function optionOf(structure: Structure, word: unknown): TupleStructure | undefined {
  if (structure.kind !== 'choice') return undefined;
  return structure.options.find((option) => option.word === word)?.tuple;
}

/** That of `value[index]`. A choice's word has none. */
export function structureAt(
  structure: Structure,
  value: readonly unknown[],
  index: number,
): Structure | undefined {
  if ('item' in structure) return structure.item;
  if (structure.kind === 'tuple') return structure.fields[index]?.structure;
  return optionOf(structure, value[0])?.fields[index - 1]?.structure;
}

export function sizeIn(structure: Structure): Size | undefined {
  return 'size' in structure ? structure.size : undefined;
}

/** Works out something about a structure, or a system made from one, once. Neither is ever changed. */
export function remembered<Key extends object = Structure, Result = unknown>(
  compute: (key: Key) => Result,
): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as Result;
  };
}

/** The structure and all that are inside it, outer ones first. */
export const everyPartOf: (structure: Structure) => Structure[] = remembered((structure) => [
  structure,
  ...partsOf(structure).flatMap(everyPartOf),
]);

function ownReferencesOf(structure: Structure): (Reference | undefined)[] {
  if (isNumber(structure)) return [structure.atLeast, structure.atMost];
  return [
    sizeIn(structure)?.equals,
    'graph' in structure ? structure.graph?.nodes.equals : undefined,
  ];
}

/** The names that it follows, in a size or in a bound, at any depth. */
export const namesIn = remembered(
  (structure): Set<string> =>
    new Set(
      everyPartOf(structure)
        .flatMap(ownReferencesOf)
        .flatMap((each) => each?.name ?? []),
    ),
);

const lengthNamesIn = remembered(
  (structure) => new Set(everyPartOf(structure).map((part) => sizeIn(part)?.equals?.name)),
);

/** Of an array or a list, a string's characters or a tree's nodes. */
export function lengthOf(value: string | readonly unknown[], { kind }: Structure): number {
  if (typeof value === 'string') return [...value].length;
  return kind === 'tree' ? value.filter((entry) => entry !== null).length : value.length;
}

/** What a named size is, going by the first part of the value that has it. */
export function measure(name: string, value: unknown, structure: Structure): number | undefined {
  if (!lengthNamesIn(structure).has(name)) return undefined;
  if (typeof value !== 'string' && !Array.isArray(value)) return undefined;
  const equals = sizeIn(structure)?.equals;
  if (equals?.name === name) return lengthOf(value, structure) - equals.offset;
  for (let index = 0; index < value.length; index++) {
    const inner = structureAt(structure, value as unknown[], index);
    const size = inner && measure(name, value[index], inner);
    if (size !== undefined) return size;
  }
  return undefined;
}
