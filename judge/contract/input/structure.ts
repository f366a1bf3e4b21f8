// What an input may be, as one tree. `structureOf` makes it from a spec, and the validator, the text
// forms, the generators, the shrinker and the pictures all read this and not the spec.
//
// A value has the shape of its structure: a sequence and a tuple are arrays, a choice is its word and
// then its fields, and a whole input is the tuple of its parameters.
import type { Reference } from '../reference';
import type { SizeRange } from '../spec';

/** `min` and `max` are the widest that it can be in any input. */
export interface Size extends SizeRange {
  /** Without this, each array has a length of its own. */
  equals?: Reference;
}

/** Between the elements of one array, or the characters of one string. Ties are in order. */
export interface Arrangement {
  order?: 'ascending' | 'descending';
  distinct?: boolean;
}

export interface NumberStructure {
  kind: 'int' | 'long' | 'float';
  /** The widest that it can be in any input. */
  min: number | bigint;
  max: number | bigint;
  atLeast?: Reference;
  atMost?: Reference;
  powerOfTwo?: boolean;
}

export interface BoolStructure {
  kind: 'bool';
}

/** On stdin a text is never empty. A word has no white space, and a line has none at its ends. */
export type Spacing = 'any' | 'word' | 'line';

/** One byte in C, and so ASCII. */
export interface CharStructure {
  kind: 'char';
  alphabet?: string;
  spacing: Spacing;
}

export interface StringStructure extends Arrangement {
  kind: 'string';
  /** In code points. */
  size?: Size;
  alphabet?: string;
  spacing: Spacing;
}

export type ScalarStructure = NumberStructure | BoolStructure | CharStructure | StringStructure;

export interface Graph {
  nodes: Size;
  /** The number of the first node. */
  from: number;
  directed: boolean;
  simple: boolean;
  connected: boolean;
  acyclic: boolean;
}

/** How a reader of stdin learns where a sequence ends. A `stated` length comes before its items. */
export type Ending = { by: 'size' | 'stated' | 'end' } | { by: 'sentinel'; line: string };

export interface SequenceStructure extends Arrangement {
  kind: 'array' | 'list';
  size: Size;
  item: Structure;
  /** Each item is then a tuple, whose first two fields are the ends of an edge. */
  graph?: Graph;
  /** On stdin, its items share one line. */
  isOneLine: boolean;
  ending: Ending;
}

export interface TreeStructure {
  kind: 'tree';
  /** In nodes. */
  size: Size;
  item: NumberStructure;
  distinct?: boolean;
  isSearchTree: boolean;
}

export interface Field {
  name: string;
  structure: Structure;
  /** On stdin, it follows the previous field on its line. */
  sameLine?: boolean;
}

/** A reference names a shared size or a number of this tuple, or of one around it. */
export interface TupleStructure extends Arrangement {
  kind: 'tuple';
  /** The parameters of an input or of one case of it, the arguments of a call, or a row's columns. */
  role: 'parameters' | 'arguments' | 'row';
  fields: Field[];
  sizes: Record<string, SizeRange>;
}

/** A call of a method, or a line that begins with a command word. */
export interface ChoiceStructure {
  kind: 'choice';
  options: { word: string; tuple: TupleStructure }[];
}

export type Structure =
  ScalarStructure | SequenceStructure | TreeStructure | TupleStructure | ChoiceStructure;

/** The last field of a class's input, after its constructor's parameters. No parameter can be named so. */
export const CALLS_FIELD = '(calls)';
/** The only field of an input with several cases. */
export const CASES_FIELD = '(cases)';

export function isNumber(structure: Structure): structure is NumberStructure {
  return structure.kind === 'int' || structure.kind === 'long' || structure.kind === 'float';
}

export function isScalar(structure: Structure): structure is ScalarStructure {
  const { kind } = structure;
  return isNumber(structure) || kind === 'bool' || kind === 'char' || kind === 'string';
}

/** The fields in groups, each of which starts a new line on stdin. */
export function groupByLine<Item extends Pick<Field, 'sameLine'>>(fields: Item[]): Item[][] {
  const groups: Item[][] = [];
  for (const field of fields) {
    if (field.sameLine) groups.at(-1)?.push(field);
    else groups.push([field]);
  }
  return groups;
}
