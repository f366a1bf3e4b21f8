// A type as any of the languages writes it. Their names do not clash, so one table does for all.
import { type BaseKind, TYPE_NAMES, type TypeName } from '@/judge/contract/value-type';

const SPELLINGS: Record<BaseKind, string> = {
  int: 'int integer short number int32_t unsigned',
  long: 'long longlong longlongint longint ll int64_t bigint',
  float: 'float double longdouble',
  bool: 'bool boolean',
  char: 'char character',
  string: 'str string',
  list: 'listnode listnode*',
  tree: 'treenode treenode*',
};

const KINDS = new Map(
  Object.entries(SPELLINGS).flatMap(([kind, names]) =>
    names.split(' ').map((name) => [name, kind]),
  ),
);

const NOISE =
  /\b(?:const|final|readonly|struct)\b|\b(?:std::|typing\.|java\.util\.)|\|\s*(?:null|undefined|None)\b|[&'"?\s]/g;
const ARRAY =
  /^(?:list|sequence|vector|arraylist|linkedlist|array|readonlyarray)[<[](.*)[>\]]$|^(.*)\[\]$/;
const WRAPPED = /^optional\[(.*)\]$|^\((.*)\)$/;

export function isNothing(written: string): boolean {
  return /^(?:void|None|undefined)$/.test(written.trim());
}

/** Undefined for one that a spec cannot have. */
export function readType(written: string): TypeName | undefined {
  let [inner, brackets] = [written.replace(NOISE, '').toLowerCase(), ''];
  for (;;) {
    const array = ARRAY.exec(inner);
    const found = array ?? WRAPPED.exec(inner);
    if (!found) return TYPE_NAMES.find((name) => name === `${KINDS.get(inner)}${brackets}`);
    inner = found[1] ?? found[2];
    if (array) brackets += '[]';
  }
}
