// A type as the runtime knows it: see `struct type` in runtime/tables.h.
import type { Word } from './words';

export const KINDS = [
  ...['opaque', 'signed', 'unsigned', 'boolean', 'character', 'floating', 'enumeration'],
  ...['pointer', 'reference', 'string', 'array', 'record', 'tuple', 'vector', 'bitVector'],
  ...['bitset', 'deque', 'list', 'treeSet', 'treeMap', 'hashSet', 'hashMap'],
] as const;
export type Kind = (typeof KINDS)[number];

export interface Description {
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

export const POINTER_BYTES = 8;
export const WIDEST_BYTES = 16;
