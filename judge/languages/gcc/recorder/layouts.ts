// What DWARF says of how a type is laid out.
import type { Die } from './debug-info';

const ALIASES = ['typedef', 'const_type', 'volatile_type', 'restrict_type', 'atomic_type'];
const RECORDS = ['structure_type', 'class_type', 'union_type'];

/** A member of a record or of one of its bases. */
export interface Member {
  die: Die;
  offset: number;
}

/** Its type without aliases and qualifiers. There is none for `void`. */
export function typeOf(die: Die): Die | undefined {
  const type = die.reference('type');
  return type && ALIASES.includes(type.tag) ? typeOf(type) : type;
}

export function isRecord(type: Die): boolean {
  return RECORDS.includes(type.tag);
}

export function isReference({ tag }: Die): boolean {
  return tag.endsWith('reference_type');
}

/** The libraries' headers have absolute paths. */
export function isLearners(die: Die): boolean {
  return /^[^/<]/.test(die.get('decl_file') ?? '');
}

export function sizeOf(type: Die | undefined): number {
  if (type?.tag !== 'array_type') return type?.number('byte_size') ?? 0;
  const lengths = type.childrenOf('subrange_type').map((range) => fixedLengthOf(range) ?? 0);
  return lengths.reduce((size, length) => size * length, sizeOf(typeOf(type)));
}

/** Null for a dimension of variable length. One with no bound at all counts as empty. */
export function fixedLengthOf(range: Die): number | null {
  const bound = range.own('upper_bound');
  if (!bound) return range.number('count');
  const isExpression = bound.rest.some((line) => line.includes('DW_OP_'));
  // A reference to another entry is written as a number is.
  const entry = range.reference('upper_bound');
  if (isExpression || (entry?.tag === 'variable' && entry.has('artificial'))) return null;
  const length = Number(bound.value) + 1;
  return Number.isSafeInteger(length) ? length : 0;
}

/** Those of its bases come first. A virtual base has no fixed place, and is left out. */
export function membersOf(record: Die): Member[] {
  return record.childrenOf('inheritance', 'member').flatMap((die) => {
    if (die.has('declaration') || die.has('virtuality')) return [];
    const [offset, type] = [die.number('data_member_location'), typeOf(die)];
    const isSpread = die.tag === 'inheritance' || !die.has('name');
    if (!isSpread) return [{ die, offset }];
    return type ? membersOf(type).map((each) => ({ ...each, offset: offset + each.offset })) : [];
  });
}

/** The first of that name, among its members or theirs. */
export function findMember(record: Die, name: string): Member | undefined {
  for (const member of membersOf(record)) {
    if (member.die.name === name) return member;
    const type = typeOf(member.die);
    const inner = type && isRecord(type) && findMember(type, name);
    if (inner) return { ...inner, offset: member.offset + inner.offset };
  }
}

/** Whether the test holds of it, or of anything that it is made of. */
export function hasPart(type: Die | undefined, test: (part: Die) => boolean): boolean {
  if (!type) return false;
  if (test(type)) return true;
  if (type.tag === 'array_type') return hasPart(typeOf(type), test);
  const parts = type.childrenOf('inheritance', 'member').filter((die) => !die.has('declaration'));
  return parts.some((part) => hasPart(typeOf(part), test));
}

/** Its methods that have a body which someone wrote. */
export function writtenMethodsOf(record: Die): Die[] {
  const unwritten = ['artificial', 'defaulted', 'deleted'];
  return record.childrenOf('subprogram').filter((die) => !unwritten.some((each) => die.has(each)));
}

/** A class that the library keeps to itself, such as a stream, is taken to have one. */
export function hasDestructor(type: Die | undefined): boolean {
  return hasPart(
    type,
    (part) =>
      part.has('declaration') || writtenMethodsOf(part).some(({ name }) => name.startsWith('~')),
  );
}
