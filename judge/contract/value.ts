export const SCALAR_TYPES = ['int', 'long', 'float', 'bool', 'string'] as const;
export type ScalarType = (typeof SCALAR_TYPES)[number];
export type ValueType = `${ScalarType}${'' | '[]' | '[][]'}`;

export const VALUE_TYPES = SCALAR_TYPES.flatMap((scalar): ValueType[] => [
  scalar,
  `${scalar}[]`,
  `${scalar}[][]`,
]);

/** An integer is a `bigint` only where a `number` could not hold it exactly. */
export type Value = number | bigint | boolean | string | Value[];

/** What a program can return that no problem can ask for, such as `undefined` or a map. */
export interface Foreign {
  foreign: string;
}

/** A value as it was written, before its type is checked. */
export type Literal = number | bigint | boolean | string | Foreign | Literal[];

export function scalarOf(type: ValueType): ScalarType {
  return type.replaceAll('[]', '') as ScalarType;
}

export function depthOf(type: ValueType): number {
  return type.split('[]').length - 1;
}

export function elementOf(type: ValueType): ValueType {
  return type.replace('[]', '') as ValueType;
}

/** The name of a literal's type, for messages. */
export function typeNameOf(literal: Literal): string {
  if (Array.isArray(literal)) return 'array';
  if (typeof literal === 'object') return literal.foreign;
  if (typeof literal === 'string') return 'string';
  if (typeof literal === 'boolean') return 'bool';
  return typeof literal === 'bigint' || Number.isInteger(literal) ? 'int' : 'float';
}

const ACCEPTED_TYPE_NAMES: Record<ScalarType, string[]> = {
  int: ['int'],
  long: ['int'],
  float: ['int', 'float'],
  bool: ['bool'],
  string: ['string'],
};

export interface TypeMismatch {
  /** Indexes from the outermost array to the offending element. */
  path: number[];
  expected: ValueType;
  found: string;
}

export function findTypeMismatch(literal: Literal, type: ValueType): TypeMismatch | null {
  const accepted = ACCEPTED_TYPE_NAMES[scalarOf(type)];
  const visit = (item: Literal, depth: number): TypeMismatch | null => {
    if (depth === 0 ? !accepted.includes(typeNameOf(item)) : !Array.isArray(item)) {
      const expected = `${scalarOf(type)}${'[]'.repeat(depth)}` as ValueType;
      return { path: [], expected, found: typeNameOf(item) };
    }
    if (!Array.isArray(item)) return null;
    for (let index = 0; index < item.length; index++) {
      const mismatch = visit(item[index], depth - 1);
      if (mismatch) return { ...mismatch, path: [index, ...mismatch.path] };
    }
    return null;
  };
  return visit(literal, depthOf(type));
}

/** Compact JSON in which 64-bit integers stay exact. */
export function formatValue(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(formatValue).join(',')}]`;
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}
