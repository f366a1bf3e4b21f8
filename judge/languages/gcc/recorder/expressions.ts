// Turns the few DWARF expressions of unoptimised code into the operations of runtime/tables.h.
import type { Die } from './debug-info';
import type { Word } from './words';

const [END, ADD_FRAME_BASE, ADD, LOAD] = [0, 1, 2, 3];
/** DWARF's frame base is above the saved %rbp and the return address. */
const ABOVE_RBP = 16;

function translate(operation: string, operand: string): Word[] | null {
  if (operation === 'fbreg') return [ADD_FRAME_BASE, Number(operand) + ABOVE_RBP];
  if (operation === 'breg6') return [ADD_FRAME_BASE, Number(operand)];
  if (operation === 'addr' || operation === 'plus_uconst') return [ADD, operand];
  return operation === 'deref' ? [LOAD, 0] : null;
}

/** Null if there is none, or it has another operation. `loads` asks for what is at the result. */
export function expressionOf(die: Die, attribute: string, loads = false): Word[] | null {
  const lines = die.own(attribute)?.rest ?? [];
  const parts = lines.flatMap((line, index) => {
    const operation = /# DW_OP_(\w+)/.exec(line)?.[1];
    return operation ? [translate(operation, lines[index + 1]?.trim().split(/\s+/)[1])] : [];
  });
  if (parts.length === 0 || parts.includes(null)) return null;
  return [...parts.flatMap((part) => part ?? []), ...(loads ? [LOAD, 0] : []), END, 0];
}

/** Whether it is in a frame itself, and not static or reached through a pointer. */
export function isInFrame(expression: Word[]): boolean {
  return expression[0] === ADD_FRAME_BASE && expression[2] === END;
}

export function isStatic(expression: Word[]): boolean {
  return expression[0] === ADD;
}
