// The types that a parameter or an answer can have. A spec spells one as a name, such as `int[][]`, and
// only this file reads such names. Other code switches on `kind`, or keeps a table with a row for each
// kind, so that the compiler lists what a new one needs.

export const SCALAR_KINDS = ['int', 'long', 'float', 'bool', 'string'] as const;
export type ScalarKind = (typeof SCALAR_KINDS)[number];

export type ValueType =
  { [Kind in ScalarKind]: { kind: Kind } }[ScalarKind] | { kind: 'array'; item: ValueType };

export type TypeName = `${ScalarKind}${'' | '[]' | '[][]'}`;

/** Which constraints the values of a kind can have. */
export const TRAITS: Record<
  ScalarKind,
  { isNumber: boolean; isInteger: boolean; isText: boolean }
> = {
  int: { isNumber: true, isInteger: true, isText: false },
  long: { isNumber: true, isInteger: true, isText: false },
  float: { isNumber: true, isInteger: false, isText: false },
  bool: { isNumber: false, isInteger: false, isText: false },
  string: { isNumber: false, isInteger: false, isText: true },
};

export function arrayOf(item: ValueType): ValueType {
  return { kind: 'array', item };
}

export function nameOfType(type: ValueType): TypeName {
  return type.kind === 'array' ? (`${nameOfType(type.item)}[]` as TypeName) : type.kind;
}

const TYPES = SCALAR_KINDS.flatMap((kind) => [
  { kind },
  arrayOf({ kind }),
  arrayOf(arrayOf({ kind })),
]);

export const TYPE_NAMES = TYPES.map(nameOfType);

export function typeNamed(name: TypeName): ValueType {
  return TYPES[TYPE_NAMES.indexOf(name)];
}

/** The kind of what is inside all the arrays. */
export function scalarOf(type: ValueType): ScalarKind {
  return type.kind === 'array' ? scalarOf(type.item) : type.kind;
}

export function depthOf(type: ValueType): number {
  return type.kind === 'array' ? 1 + depthOf(type.item) : 0;
}
