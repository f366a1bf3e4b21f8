// Describes types to the runtime, as the `struct type` of runtime/tables.h.
import type { Die } from './debug-info';
import { expressionOf } from './expressions';
import {
  findMember,
  fixedLengthOf,
  hasPart,
  isLearners,
  isRecord,
  isReference,
  type Member,
  membersOf,
  sizeOf,
  typeOf,
} from './layouts';
import type { Word, Words } from './words';

const KINDS = [
  ...['opaque', 'signed', 'unsigned', 'boolean', 'character', 'floating', 'enumeration'],
  ...['pointer', 'reference', 'string', 'array', 'record', 'tuple', 'vector', 'bitVector'],
  ...['bitset', 'deque', 'list', 'treeSet', 'treeMap', 'hashSet', 'hashMap'],
] as const;
type Kind = (typeof KINDS)[number];

interface Description {
  kind: Kind;
  name: string;
  size: number;
  item?: Word;
  length?: number;
  lastIndex?: Word;
  offset?: number;
  itemOffset?: number;
  standsAlone?: boolean;
  /** The name, type and offset of each. */
  fields?: [string, Word, Word][];
}

const POINTER_BYTES = 8;
const WIDEST_BYTES = 16;
/** By DW_ATE code. */
const ENCODINGS: Partial<Record<number, Kind>> = {
  2: 'boolean',
  4: 'floating',
  5: 'signed',
  6: 'signed',
  7: 'unsigned',
  8: 'unsigned',
  16: 'unsigned',
};

/** Each with the member at which runtime/containers.c reads it, and the size of a node's links. */
const CONTAINERS: [names: RegExp, kind: Kind, member: string, linkBytes: number][] = [
  [/^vector$/, 'vector', '_M_start', 0],
  [/^deque$/, 'deque', '_M_start', 0],
  [/^list$/, 'list', '_M_next', 16],
  [/^(?:multi)?set$/, 'treeSet', '_M_header', 32],
  [/^(?:multi)?map$/, 'treeMap', '_M_header', 32],
  [/^unordered_(?:multi)?set$/, 'hashSet', '_M_before_begin', 8],
  [/^unordered_(?:multi)?map$/, 'hashMap', '_M_before_begin', 8],
];
/** Each is shown as this member of it. */
const WRAPPERS = new Map([
  ['stack', 'c'],
  ['queue', 'c'],
  ['priority_queue', 'c'],
  ['array', '_M_elems'],
]);

function opaque(name: string, size: number): Description {
  return { kind: 'opaque', name: `<${name || 'object'}>`, size };
}

/** A lambda's captures and the pointer to a table of methods are not data. */
export function fieldsOf(record: Die): Member[] {
  return membersOf(record).filter(({ die }) => !/^(?:__|_vptr)/.test(die.name));
}

function templateArgument(type: Die, name: string): Die | undefined {
  const parameter = type.childrenOf('template_type_param').find((die) => die.name === name);
  return parameter && typeOf(parameter);
}

/** A node of a linked structure, an object of a class with subclasses, or one that ends in an open array. */
function standsAlone(record: Die): boolean {
  const leadsBack = (type: Die | undefined): boolean =>
    type?.tag === 'array_type'
      ? sizeOf(type) === 0 || leadsBack(typeOf(type))
      : type?.tag === 'pointer_type' && typeOf(type) === record;
  return membersOf(record).some(
    ({ die }) => die.name.startsWith('_vptr') || leadsBack(typeOf(die)),
  );
}

export class Types {
  private readonly labels = new Map<Die, Word>();

  constructor(private readonly words: Words) {}

  /** The type of a variable, a member or another type. */
  labelOfTypeOf(die: Die): Word {
    return this.labelOf(typeOf(die), () => aliasOf(die));
  }

  /** `this` is shown as the object itself. */
  referenceTo(type: Die | undefined): Word {
    return this.add({ kind: 'reference', name: '', size: POINTER_BYTES, item: this.labelOf(type) });
  }

  private labelOf(type: Die | undefined, alias = (): string => ''): Word {
    if (!type) return this.add(opaque('void', 0));
    const known = this.labels.get(type);
    if (known) return known;
    if (!isRecord(type) || !isLearners(type) || type.has('declaration')) {
      const label = this.add(this.describe(type));
      this.labels.set(type, label);
      return label;
    }
    // Only the learner's records lead back to themselves.
    const label = this.words.newLabel();
    this.labels.set(type, label);
    const name = type.name || alias() || 'struct';
    const record = this.withFields('record', name, type, fieldsOf(type));
    this.words.define(label, this.rowOf({ ...record, standsAlone: standsAlone(type) }));
    return label;
  }

  private describe(type: Die): Description {
    const [name, size] = [type.name, sizeOf(type)];
    if (type.tag === 'base_type') {
      const kind = name === 'char' ? 'character' : ENCODINGS[type.number('encoding')];
      const isReadable = size <= WIDEST_BYTES && !/_Float(?:16|128)|__float128/.test(name);
      return kind && isReadable ? { kind, name, size } : opaque(name, size);
    }
    if (type.tag === 'pointer_type' || isReference(type)) {
      const kind = isReference(type) ? 'reference' : 'pointer';
      return {
        kind,
        name: `${nameOf(type)}*`,
        size: POINTER_BYTES,
        item: this.labelOfTypeOf(type),
      };
    }
    if (type.tag === 'enumeration_type' && size <= POINTER_BYTES) {
      const names = type.childrenOf('enumerator');
      const fields: Description['fields'] = names.map((die) => [
        die.name,
        0,
        die.get('const_value') ?? 0,
      ]);
      return { kind: 'enumeration', name: name || 'enum', size, fields };
    }
    if (type.tag === 'array_type')
      return this.describeArray(type, type.childrenOf('subrange_type'));
    return (isRecord(type) && this.describeLibrarys(type)) || opaque(name, size);
  }

  private describeArray(type: Die, [range, ...inner]: Die[]): Description {
    const row = inner.length > 0 ? this.describeArray(type, inner) : null;
    const [item, itemSize] = row
      ? [this.add(row), row.size]
      : [this.labelOfTypeOf(type), sizeOf(typeOf(type))];
    const array = { kind: 'array', name: `${row?.name ?? nameOf(type)}[]`, item } as const;
    const length = range ? fixedLengthOf(range) : 0;
    if (length !== null) return { ...array, size: length * itemSize, length };
    const bound = range.reference('upper_bound');
    const lastIndex =
      expressionOf(range, 'upper_bound') ?? (bound && expressionOf(bound, 'location', true));
    return lastIndex
      ? { ...array, size: 0, lastIndex: this.words.add(lastIndex) }
      : opaque('array', 0);
  }

  private describeLibrarys(type: Die): Description | undefined {
    const [name, size, fullName] = [type.name, sizeOf(type), type.get('name') ?? ''];
    if (fullName.startsWith('basic_string<char,'))
      return { kind: 'string', name: 'string', size: 32, offset: 0, itemOffset: 8 };
    if (fullName.startsWith('basic_string_view<char,'))
      return { kind: 'string', name: 'string_view', size, offset: 8, itemOffset: 0 };
    if (name === 'pair') return this.withFields('tuple', name, type, membersOf(type));
    // A tuple inherits its later elements before its first.
    if (name === 'tuple') return this.withFields('tuple', name, type, membersOf(type).reverse());
    const truth = (): Word => this.add({ kind: 'boolean', name: 'bool', size: 1 });
    if (name === 'bitset')
      return {
        kind: 'bitset',
        name,
        size,
        item: truth(),
        length: Number(/\d+/.exec(fullName)?.[0]),
      };
    if (fullName.startsWith('vector<bool,'))
      return { kind: 'bitVector', name, size, item: truth() };

    const isPointer = name === 'shared_ptr' || (name === 'unique_ptr' && size === POINTER_BYTES);
    if (isPointer)
      return { kind: 'pointer', name, size, item: this.labelOf(templateArgument(type, '_Tp')) };

    const wrapped = WRAPPERS.has(name) && findMember(type, WRAPPERS.get(name) ?? '');
    const inner = wrapped && wrapped.offset === 0 && typeOf(wrapped.die);
    if (!inner) return this.describeContainer(type);
    const description = this.describe(inner);
    return description.kind === 'opaque' ? undefined : { ...description, name, size };
  }

  private describeContainer(type: Die): Description | undefined {
    const [name, size] = [type.name, sizeOf(type)];
    const [, kind, member, linkBytes = 0] = CONTAINERS.find(([names]) => names.test(name)) ?? [];
    const data = member && findMember(type, member);
    if (!kind || !data) return undefined;
    const table = findMember(type, '_M_t') ?? findMember(type, '_M_h');
    const owner = (linkBytes > 0 && kind !== 'list' && table && typeOf(table.die)) || type;
    const item = ['_Val', '_Value', '_Tp']
      .map((each) => templateArgument(owner, each))
      .find(Boolean);
    if (!item || sizeOf(item) === 0) return undefined;
    const isWide = hasPart(
      item,
      (part) => part.tag === 'base_type' && sizeOf(part) === WIDEST_BYTES,
    );
    const itemOffset = Math.max(linkBytes, isWide ? WIDEST_BYTES : 0);
    return { kind, name, size, item: this.labelOf(item), offset: data.offset, itemOffset };
  }

  private withFields(kind: Kind, name: string, type: Die, members: Member[]): Description {
    const fields: Description['fields'] = members.map(({ die, offset }) => [
      die.name,
      die.has('bit_size') ? this.add(opaque('bit-field', 0)) : this.labelOfTypeOf(die),
      offset,
    ]);
    return { kind, name, size: sizeOf(type), fields };
  }

  private add(description: Description): Word {
    return this.words.add(this.rowOf(description));
  }

  private rowOf({ kind, name, size, fields = [], ...rest }: Description): Word[] {
    const { item = 0, length = 0, lastIndex = 0, offset = 0, itemOffset = 0 } = rest;
    const { words } = this;
    return [
      ...[KINDS.indexOf(kind), words.addText(name), size, item, length, lastIndex],
      ...[offset, itemOffset, Number(rest.standsAlone ?? false), fields.length],
      words.add(fields.flatMap(([field, ...others]) => [words.addText(field), ...others])),
    ];
  }
}

/** The name that `typedef struct { … } Point` gives to the type of `die`. */
function aliasOf(die: Die): string {
  const type = die.reference('type');
  if (!type || type === typeOf(die)) return die.tag === 'typedef' ? die.name : '';
  return aliasOf(type);
}

/** Of what a pointer or an array has. */
function nameOf(die: Die): string {
  const type = typeOf(die);
  if (type?.tag === 'pointer_type') return `${nameOf(type)}*`;
  if (type?.tag === 'array_type') return `${nameOf(type)}[]`;
  return type?.name || (type ? 'struct' : 'void');
}
