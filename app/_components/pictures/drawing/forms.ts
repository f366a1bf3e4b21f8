// Which kind of picture suits a part of an input, or an answer.
import {
  type Graph,
  isNumber,
  isScalar,
  type Size,
  type Structure,
  type TupleStructure,
} from '@/judge/contract/input/structure';
import { compareValues, isScalarOfKind, type Literal, type Value } from '@/judge/contract/value';
import type { ValueType } from '@/judge/contract/value-type';
import { rowsOf } from '../cells';

export type Form =
  | { kind: 'scalar' | 'string' | 'array' | 'list' | 'tree' }
  /** A board is strings of one length. */
  | { kind: 'board' | 'matrix' | 'intervals' | 'calls' }
  | { kind: 'table' | 'cases'; row: TupleStructure }
  | { kind: 'graph'; graph: Graph; row: TupleStructure }
  /** One picture for each item: the slices of a cube, or lists in an array. */
  | { kind: 'stack'; item: Form };

/** The structure puts the names that it makes up in brackets. */
export function shownName(name: string): string {
  return name.startsWith('(') ? '' : name;
}

/** Whether everything that has this size has the same length in one input. */
export function isUniform(size: Size | undefined): boolean {
  return size !== undefined && (size.equals !== undefined || size.min === size.max);
}

/** Whether it is two numbers, of which the second is never less. */
export function isInterval(row: Structure): boolean {
  if (row.kind === 'array') {
    const { size, item, order } = row;
    return size.min === 2 && size.max === 2 && isNumber(item) && order === 'ascending';
  }
  if (row.kind !== 'tuple' || row.role !== 'row' || row.fields.length !== 2) return false;
  const [start, { structure: end }] = row.fields;
  if (!isNumber(start.structure) || !isNumber(end)) return false;
  return row.order === 'ascending' || (end.atLeast?.name === start.name && end.atLeast.offset >= 0);
}

export function formOf(structure: Structure): Form {
  const { kind } = structure;
  if (kind === 'string' || kind === 'list' || kind === 'tree') return { kind };
  if (kind !== 'array') return { kind: 'scalar' };
  const { item, graph } = structure;
  if (graph) return { kind: 'graph', graph, row: item as TupleStructure };
  if (isInterval(item)) return { kind: 'intervals' };
  if (item.kind === 'choice') return { kind: 'calls' };
  if (item.kind === 'tuple') {
    const isFlat = item.fields.every((field) => isScalar(field.structure));
    return { kind: isFlat ? 'table' : 'cases', row: item };
  }
  if (item.kind === 'string' && isUniform(item.size)) return { kind: 'board' };
  if (isScalar(item)) return { kind: 'array' };
  if (item.kind === 'array' && isScalar(item.item)) return { kind: 'matrix' };
  return { kind: 'stack', item: formOf(item) };
}

export const RAGGED: Form = { kind: 'stack', item: { kind: 'array' } };

/** An array with no rows counts too. */
export function isRectangular(grid: Literal[], rowKind: 'array' | 'string'): boolean {
  const isRow = (row: Literal) =>
    rowKind === 'string' ? typeof row === 'string' : Array.isArray(row);
  if (!grid.every(isRow)) return false;
  return rowsOf(grid).every((row, _, [first]) => row.length > 0 && row.length === first.length);
}

function isOrderedPair(row: Literal): boolean {
  if (!Array.isArray(row) || row.length !== 2) return false;
  const [start, end] = row as Value[];
  return row.every((each) => isScalarOfKind(each, 'float')) && compareValues(start, end) <= 0;
}

function formOfType(type: ValueType): Form {
  if (type.kind === 'list' || type.kind === 'tree') return { kind: type.kind };
  if (type.kind !== 'array') return { kind: 'scalar' };
  const item = formOfType(type.item);
  if (item.kind === 'scalar') return { kind: 'array' };
  return item.kind === 'array' ? { kind: 'matrix' } : { kind: 'stack', item };
}

export interface AnswerContext {
  isUnordered: boolean;
  inputHasIntervals: boolean;
}

/**
 * An answer has no spec but its type, so the rest is read from the values. Answers that stand side by
 * side get one form.
 */
export function formOfAnswers(
  answers: Literal[],
  type: ValueType,
  { isUnordered, inputHasIntervals }: AnswerContext,
): Form {
  const form = formOfType(type);
  const arrays = answers.filter((answer) => Array.isArray(answer));
  const areGrids = (rowKind: 'array' | 'string') =>
    !isUnordered && arrays.every((array) => isRectangular(array, rowKind));
  if (form.kind === 'matrix') {
    if (inputHasIntervals && arrays.flat().every(isOrderedPair)) return { kind: 'intervals' };
    return areGrids('array') ? form : RAGGED;
  }
  const hasStrings = type.kind === 'array' && type.item.kind === 'string';
  return hasStrings && arrays[0]?.length > 1 && areGrids('string') ? { kind: 'board' } : form;
}
