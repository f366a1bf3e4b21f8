// The types that a parameter or an answer can have. A spec spells one as a name, such as `int[][]`, and
// only this file reads such names. Other code switches on `kind`, or keeps a table with a row for each
// kind, so that the compiler lists what a new one needs.

export const SCALAR_KINDS = ['int', 'long', 'float', 'bool', 'char', 'string'] as const;
export type ScalarKind = (typeof SCALAR_KINDS)[number];

/** A linked list and a binary tree. Their nodes hold an `int`. */
export const NODE_KINDS = ['list', 'tree'] as const;
export type NodeKind = (typeof NODE_KINDS)[number];

/** What can be inside all the arrays. */
export type BaseKind = ScalarKind | NodeKind;

export type ValueType =
  { [Kind in BaseKind]: { kind: Kind } }[BaseKind] | { kind: 'array'; item: ValueType };

export type TypeName = `${ScalarKind}${'' | '[]' | '[][]' | '[][][]'}` | `${NodeKind}${'' | '[]'}`;

/** Which constraints the values of a kind can have. */
export const TRAITS: Record<
  BaseKind,
  { isNumber: boolean; isInteger: boolean; isText: boolean; hasNodes: boolean }
> = {
  int: { isNumber: true, isInteger: true, isText: false, hasNodes: false },
  long: { isNumber: true, isInteger: true, isText: false, hasNodes: false },
  float: { isNumber: true, isInteger: false, isText: false, hasNodes: false },
  bool: { isNumber: false, isInteger: false, isText: false, hasNodes: false },
  char: { isNumber: false, isInteger: false, isText: true, hasNodes: false },
  string: { isNumber: false, isInteger: false, isText: true, hasNodes: false },
  list: { isNumber: true, isInteger: true, isText: false, hasNodes: true },
  tree: { isNumber: true, isInteger: true, isText: false, hasNodes: true },
};

export function arrayOf(item: ValueType): ValueType {
  return { kind: 'array', item };
}

export function nameOfType(type: ValueType): TypeName {
  return type.kind === 'array' ? (`${nameOfType(type.item)}[]` as TypeName) : type.kind;
}

function withArrays(type: ValueType, levels: number): ValueType[] {
  return [type, ...(levels > 0 ? withArrays(arrayOf(type), levels - 1) : [])];
}

const TYPES = [
  ...SCALAR_KINDS.flatMap((kind) => withArrays({ kind }, 3)),
  ...NODE_KINDS.flatMap((kind) => withArrays({ kind }, 1)),
];

export const TYPE_NAMES = TYPES.map(nameOfType);

export function typeNamed(name: TypeName): ValueType {
  return TYPES[TYPE_NAMES.indexOf(name)];
}

export function baseOf(type: ValueType): BaseKind {
  return type.kind === 'array' ? baseOf(type.item) : type.kind;
}

/** Its levels of array. */
export function depthOf(type: ValueType): number {
  return type.kind === 'array' ? 1 + depthOf(type.item) : 0;
}

/** One for each level of array, and one for the nodes of a list or a tree. */
export function countSizes(type: ValueType): number {
  return depthOf(type) + Number(TRAITS[baseOf(type)].hasNodes);
}
