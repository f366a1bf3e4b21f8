// Finds where libstdc++'s strings, tuples and containers keep what they hold.
import type { Die } from './debug-info';
import { type Description, type Kind, POINTER_BYTES, WIDEST_BYTES } from './description';
import { findMember, hasPart, type Member, membersOf, sizeOf, typeOf } from './layouts';
import type { Word } from './words';

/** Describes the types that they are made of. */
export interface Describer {
  add(description: Description): Word;
  describe(type: Die): Description;
  labelOf(type: Die | undefined): Word;
  withFields(kind: Kind, name: string, type: Die, members: Member[]): Description;
}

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

function templateArgument(type: Die, name: string): Die | undefined {
  const parameter = type.childrenOf('template_type_param').find((die) => die.name === name);
  return parameter && typeOf(parameter);
}

function describeContainer(type: Die, types: Describer): Description | undefined {
  const [name, size] = [type.name, sizeOf(type)];
  const [, kind, member, linkBytes = 0] = CONTAINERS.find(([names]) => names.test(name)) ?? [];
  const data = member && findMember(type, member);
  if (!kind || !data) return undefined;
  const table = findMember(type, '_M_t') ?? findMember(type, '_M_h');
  const owner = (linkBytes > 0 && kind !== 'list' && table && typeOf(table.die)) || type;
  const item = ['_Val', '_Value', '_Tp'].map((each) => templateArgument(owner, each)).find(Boolean);
  if (!item || sizeOf(item) === 0) return undefined;
  const isWide = hasPart(item, (part) => part.tag === 'base_type' && sizeOf(part) === WIDEST_BYTES);
  const itemOffset = Math.max(linkBytes, isWide ? WIDEST_BYTES : 0);
  return { kind, name, size, item: types.labelOf(item), offset: data.offset, itemOffset };
}

/** Undefined for one that is shown only by its name. */
export function describeLibraryType(type: Die, types: Describer): Description | undefined {
  const [name, size, fullName] = [type.name, sizeOf(type), type.get('name') ?? ''];
  if (fullName.startsWith('basic_string<char,'))
    return { kind: 'string', name: 'string', size: 32, offset: 0, itemOffset: 8 };
  if (fullName.startsWith('basic_string_view<char,'))
    return { kind: 'string', name: 'string_view', size, offset: 8, itemOffset: 0 };
  if (name === 'pair') return types.withFields('tuple', name, type, membersOf(type));
  // A tuple inherits its later elements before its first.
  if (name === 'tuple') return types.withFields('tuple', name, type, membersOf(type).reverse());
  const truth = (): Word => types.add({ kind: 'boolean', name: 'bool', size: 1 });
  if (name === 'bitset')
    return {
      kind: 'bitset',
      name,
      size,
      item: truth(),
      length: Number(/\d+/.exec(fullName)?.[0]),
    };
  if (fullName.startsWith('vector<bool,')) return { kind: 'bitVector', name, size, item: truth() };

  const isPointer = name === 'shared_ptr' || (name === 'unique_ptr' && size === POINTER_BYTES);
  if (isPointer)
    return { kind: 'pointer', name, size, item: types.labelOf(templateArgument(type, '_Tp')) };

  const wrapped = WRAPPERS.has(name) && findMember(type, WRAPPERS.get(name) ?? '');
  const inner = wrapped && wrapped.offset === 0 && typeOf(wrapped.die);
  if (!inner) return describeContainer(type, types);
  const description = types.describe(inner);
  return description.kind === 'opaque' ? undefined : { ...description, name, size };
}
