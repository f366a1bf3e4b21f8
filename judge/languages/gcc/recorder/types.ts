// Describes types to the runtime, as the `struct type` of runtime/tables.h.
import type { Die } from './debug-info';
import { type Description, type Kind, KINDS, POINTER_BYTES, WIDEST_BYTES } from './description';
import { expressionOf } from './expressions';
import {
  fixedLengthOf,
  isLearners,
  isRecord,
  isReference,
  type Member,
  membersOf,
  sizeOf,
  typeOf,
} from './layouts';
import { describeLibraryType, type Describer } from './library-types';
import type { Word, Words } from './words';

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

function opaque(name: string, size: number): Description {
  return { kind: 'opaque', name: `<${name || 'object'}>`, size };
}

/** A lambda's captures and the pointer to a table of methods are not data. */
export function fieldsOf(record: Die): Member[] {
  return membersOf(record).filter(({ die }) => !/^(?:__|_vptr)/.test(die.name));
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

export class Types implements Describer {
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

  labelOf(type: Die | undefined, alias = (): string => ''): Word {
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

  describe(type: Die): Description {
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
    return (isRecord(type) && describeLibraryType(type, this)) || opaque(name, size);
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

  withFields(kind: Kind, name: string, type: Die, members: Member[]): Description {
    const fields: Description['fields'] = members.map(({ die, offset }) => [
      die.name,
      die.has('bit_size') ? this.add(opaque('bit-field', 0)) : this.labelOfTypeOf(die),
      offset,
    ]);
    return { kind, name, size: sizeOf(type), fields };
  }

  add(description: Description): Word {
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
