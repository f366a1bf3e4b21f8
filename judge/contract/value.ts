import { findOrphan, type LevelOrder, withoutTrailingNulls } from './binary-tree';
import { nameOfType, type ScalarKind, type ValueType } from './value-type';

/**
 * An integer is a `bigint` only where a `number` could not hold it exactly. A character is a string of
 * one, a linked list is an array, and a tree is its level order. Null is an absent child in a tree, or
 * what a method that returns nothing gives.
 */
export type Value = number | bigint | boolean | string | null | Value[];

/** What a program can return that no problem can ask for, such as `undefined` or a map. */
export interface Foreign {
  foreign: string;
}

/** A value as it was written, before its type is checked. */
export type Literal = number | bigint | boolean | string | null | Foreign | Literal[];

/** The name of a literal's type, for messages. */
export function typeNameOf(literal: Literal): string {
  if (literal === null) return 'null';
  if (Array.isArray(literal)) return 'array';
  if (typeof literal === 'object') return literal.foreign;
  if (typeof literal === 'string') return 'string';
  if (typeof literal === 'boolean') return 'bool';
  return typeof literal === 'bigint' || Number.isInteger(literal) ? 'int' : 'float';
}

export function isScalarOfKind(literal: Literal, kind: ScalarKind): boolean {
  switch (kind) {
    case 'int':
    case 'long':
      return typeof literal === 'bigint' || Number.isInteger(literal);
    case 'float':
      return typeof literal === 'bigint' || typeof literal === 'number';
    case 'bool':
      return typeof literal === 'boolean';
    case 'char':
      return typeof literal === 'string' && literal.length === 1;
    case 'string':
      return typeof literal === 'string';
  }
}

/** People paste trees from Python, too. */
export function withNoneAsNull(literals: Literal[]): Literal[] {
  return literals.map((literal) => (typeNameOf(literal) === 'None' ? null : literal));
}

export interface TypeMismatch {
  expected: string;
  found: string;
}

export type Typed = { value: Value } | TypeMismatch;

function readItems(literals: Literal[], read: (literal: Literal) => Typed): Typed {
  const value: Value[] = [];
  for (const literal of literals) {
    const item = read(literal);
    if (!('value' in item)) return item;
    value.push(item.value);
  }
  return { value };
}

/** A literal as a value of a type, in the one form in which values are compared. */
export function readAs(literal: Literal, type: ValueType): Typed {
  const mismatch = () => ({ expected: nameOfType(type), found: typeNameOf(literal) });
  const readInt = (item: Literal) => readAs(item, { kind: 'int' });
  switch (type.kind) {
    case 'array':
      if (!Array.isArray(literal)) return mismatch();
      return readItems(literal, (item) => readAs(item, type.item));
    case 'list':
      return Array.isArray(literal) ? readItems(literal, readInt) : mismatch();
    case 'tree': {
      if (!Array.isArray(literal)) return mismatch();
      const entries = withNoneAsNull(literal);
      if (findOrphan(entries) >= 0) return mismatch();
      const read = readItems(entries, (item) => (item === null ? { value: null } : readInt(item)));
      return 'value' in read ? { value: withoutTrailingNulls(read.value as LevelOrder) } : read;
    }
    default:
      return isScalarOfKind(literal, type.kind) ? { value: literal as Value } : mismatch();
  }
}

/** Negative if the first comes first. Arrays and strings compare by their first difference. */
export function compareValues(first: Value, second: Value): number {
  if (first === null || second === null) return Number(first !== null) - Number(second !== null);
  if (!Array.isArray(first) || !Array.isArray(second))
    return first < second ? -1 : Number(first > second);
  for (let index = 0; index < Math.min(first.length, second.length); index++) {
    const difference = compareValues(first[index], second[index]);
    if (difference !== 0) return difference;
  }
  return first.length - second.length;
}

/** Compact JSON in which 64-bit integers stay exact. */
export function formatValue(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(formatValue).join(',')}]`;
  // `String` would round the last digits of such a double, and they would be read back as they stand.
  if (typeof value === 'number' && Math.abs(value) > 2 ** 53 && Math.abs(value) < 1e21)
    return String(BigInt(value));
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}
