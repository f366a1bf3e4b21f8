// Faults of a calculation, in words.
import type { Note } from '../../contract/note';
import type { Fault } from '../../languages/gcc/sanitizer/findings';
import type { Code } from './code';
import { findOperation, type Operation } from './expressions';
import { quoting } from './wording';

const SPELLINGS: Record<Fault['operator'], string[]> = {
  '+': ['+', '+=', '++'],
  '-': ['-', '-=', '--'],
  '*': ['*', '*='],
  '/': ['/', '/=', '%', '%='],
  '<<': ['<<', '<<='],
};
const SIGNS: Partial<Record<string, string>> = { '-': '−', '*': '×' };

/** As GCC names it, such as `'long long int'`. */
export function typeName(type: string): string {
  return type.replaceAll("'", '').replace(/\b(long|short) int\b/, '$1');
}

export function operationOf({ kind, operator, place }: Fault, code: Code): Operation | null {
  return findOperation(code, place, SPELLINGS[kind === 'division' ? '/' : operator]);
}

function calculation({ operator, values: [left, right] }: Fault, spelled: string): string {
  if (!right) return `−(${left})`;
  const sign = spelled.startsWith('%') ? '%' : (SIGNS[operator] ?? operator);
  return `${left} ${sign} ${right.startsWith('-') ? `(${right})` : right}`;
}

export function describeArithmetic(fault: Fault, code: Code): Note | null {
  const [type, [value = '']] = [typeName(fault.type), fault.values];
  const operation = operationOf(fault, code);
  const quoted = quoting(code.quote(operation?.span ?? null));
  switch (fault.kind) {
    case 'overflow': {
      const shown = calculation(fault, code.textAt(operation?.operator ?? -1));
      return { key: 'fault.overflow', params: { ...quoted, type, calculation: shown } };
    }
    case 'division':
      return { key: 'fault.division', params: quoted };
    case 'shift':
      return { key: 'fault.shift', params: { type, value, most: fault.bits - 1 } };
    case 'conversion':
      return { key: 'fault.conversion', params: { type, value } };
    case 'length':
      return { key: 'fault.length', params: { value } };
    default:
      return null;
  }
}
