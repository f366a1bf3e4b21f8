import { nameOfType, type ScalarKind, type TypeName, type ValueType } from './value-type';

/** An integer is a `bigint` only where a `number` could not hold it exactly. */
export type Value = number | bigint | boolean | string | Value[];

/** What a program can return that no problem can ask for, such as `undefined` or a map. */
export interface Foreign {
  foreign: string;
}

/** A value as it was written, before its type is checked. */
export type Literal = number | bigint | boolean | string | Foreign | Literal[];

/** The name of a literal's type, for messages. */
export function typeNameOf(literal: Literal): string {
  if (Array.isArray(literal)) return 'array';
  if (typeof literal === 'object') return literal.foreign;
  if (typeof literal === 'string') return 'string';
  if (typeof literal === 'boolean') return 'bool';
  return typeof literal === 'bigint' || Number.isInteger(literal) ? 'int' : 'float';
}

const ACCEPTED_TYPE_NAMES: Record<ScalarKind, string[]> = {
  int: ['int'],
  long: ['int'],
  float: ['int', 'float'],
  bool: ['bool'],
  string: ['string'],
};

export interface TypeMismatch {
  /** Indexes from the outermost array to the offending element. */
  path: number[];
  expected: TypeName;
  found: string;
}

export function findTypeMismatch(literal: Literal, type: ValueType): TypeMismatch | null {
  const found = typeNameOf(literal);
  const fits =
    type.kind === 'array' ? Array.isArray(literal) : ACCEPTED_TYPE_NAMES[type.kind].includes(found);
  if (!fits) return { path: [], expected: nameOfType(type), found };
  if (type.kind !== 'array') return null;
  const items = literal as Literal[];
  for (let index = 0; index < items.length; index++) {
    const mismatch = findTypeMismatch(items[index], type.item);
    if (mismatch) return { ...mismatch, path: [index, ...mismatch.path] };
  }
  return null;
}

/** Compact JSON in which 64-bit integers stay exact. */
export function formatValue(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(formatValue).join(',')}]`;
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}
