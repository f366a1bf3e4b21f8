// Where a function leaves its value, by the System V ABI of x86-64.
import type { Die } from './debug-info';
import {
  hasDestructor,
  hasPart,
  isRecord,
  isReference,
  membersOf,
  sizeOf,
  typeOf,
  writtenMethodsOf,
} from './layouts';

/** As in runtime/tables.h. */
const [MEMORY, REGISTERS, X87] = [0, 1, 2];
const WORD_BYTES = 8;
const FLOATING_ENCODING = 4;

function isFloating(type: Die): boolean {
  return type.tag === 'base_type' && type.number('encoding') === FLOATING_ENCODING;
}

function isLongDouble(type: Die): boolean {
  return isFloating(type) && sizeOf(type) > WORD_BYTES;
}

function copiesInItsOwnWay(record: Die): boolean {
  const isCopier = (method: Die): boolean => {
    const [, parameter, ...others] = method.childrenOf('formal_parameter').map(typeOf);
    const takesItself = !!parameter && isReference(parameter) && typeOf(parameter) === record;
    // A template is never a copy constructor.
    return method.get('name') === record.name && takesItself && others.length === 0;
  };
  return record.has('containing_type') || writtenMethodsOf(record).some(isCopier);
}

/** The offsets at which it has something that is not floating-point. */
function integerOffsets(type: Die | undefined): number[] {
  if (!type || isFloating(type)) return [];
  if (isRecord(type))
    return membersOf(type).flatMap(({ die, offset }) =>
      integerOffsets(typeOf(die)).map((inner) => offset + inner),
    );
  const isOfFloats = type.tag === 'array_type' && integerOffsets(typeOf(type)).length === 0;
  return isOfFloats ? [] : [0, sizeOf(type) - 1];
}

/** The members `returned_in` and `floating_words` of a `struct function`. */
export function returningOf(type: Die | undefined): [number, number] {
  if (!type) return [REGISTERS, 0];
  const isInMemory =
    sizeOf(type) > 2 * WORD_BYTES || hasDestructor(type) || hasPart(type, copiesInItsOwnWay);
  if (isInMemory) return [MEMORY, 0];
  if (hasPart(type, isLongDouble)) return [X87, 0];
  const words = integerOffsets(type).map((offset) => Math.floor(offset / WORD_BYTES));
  return [REGISTERS, (words.includes(0) ? 0 : 1) + (words.includes(1) ? 0 : 2)];
}
