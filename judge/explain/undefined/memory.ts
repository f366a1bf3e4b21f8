// Faults of an access to memory, in words.
import type { Note } from '../../contract/note';
import type { Fault } from '../../languages/gcc/sanitizer/findings';
import { type Code, NAME } from './code';
import { findOperation, onlyOperandOn, operandBefore, subscriptedAt } from './expressions';
import { indexNote, quoting } from './wording';

/** A fault, on the learner's line that led to it. */
export interface Sighting {
  fault: Fault;
  line: number;
  code: Code;
}

/** GCC's own names, for a literal or a temporary, mean nothing to the learner. */
function nameOf({ fault, code }: Sighting): string | null {
  const name = fault.object?.name.replace(/:\d+$/, '') ?? '';
  return NAME.test(name) && code.tokens.some(({ text }) => text === name) ? name : null;
}

/**
 * An object's size is known in bytes. Those count elements only where the value that was accessed is
 * a whole element, and not a struct's field or a cell in a row.
 */
function asElements({ fault, line, code }: Sighting): { index: number; length: number } | null {
  const { object, bytes, calls } = fault;
  if (object?.state !== 'live' || bytes === 0 || calls.at(0)?.line !== line) return null;
  const text = code.spacedLine(line);
  const mayBePart = /->|[\])] \./.test(text) || (!object.isAllocation && text.includes('] ['));
  const [index, length] = [object.offset / bytes, object.bytes / bytes];
  const isWhole = Number.isInteger(index) && Number.isInteger(length);
  return text.includes('[') && !mayBePart && isWhole ? { index, length } : null;
}

export function describeAccess(sighting: Sighting): Note {
  const { fault, line, code } = sighting;
  const { object, writes, freedOnLine } = fault;
  const access = writes ? 'write' : 'read';
  const name = nameOf(sighting);
  if (!object || object.state === 'unknown') return { key: 'fault.stray', params: { access } };
  if (object.state === 'gone') return { key: 'fault.gone', params: { access, ...quoting(name) } };
  if (object.state === 'freed')
    return { key: 'fault.freed', params: { access, freedOn: freedOnLine ?? 0 } };
  const elements = asElements(sighting);
  if (elements) {
    const subscripted = name ?? code.quote(onlyOperandOn(code, line));
    return indexNote(elements.index, elements.length, 'array', subscripted);
  }
  const key = object.offset < 0 ? 'fault.beforeStart' : 'fault.pastEnd';
  return { key, params: { access, bytes: object.bytes, ...quoting(name) } };
}

/** The length of an array of variable length is learnt from the access that follows, if it fails too. */
export function describeIndex({ fault, line, code }: Sighting, next: Fault | undefined): Note {
  const [index = ''] = fault.values;
  const name = code.quote(subscriptedAt(code, fault.place));
  const accessed = next?.kind === 'access' ? asElements({ fault: next, line, code }) : null;
  const declared = /\[(.*?)\]/.exec(fault.type)?.[1];
  const length = Number(declared) || (accessed?.index === Number(index) ? accessed.length : null);
  return length === null
    ? { key: 'fault.indexOutside', params: { index, ...quoting(name) } }
    : indexNote(index, length, 'array', name);
}

/** The check that knows which pointer it was comes just before the access. */
export function describeNullPointer({ line, code }: Sighting, previous: Fault | undefined): Note {
  const place = previous?.kind === 'nullOperand' ? previous.place : null;
  const arrow = place?.line === line ? findOperation(code, place, ['->']) : null;
  const pointer = arrow && operandBefore(code, arrow.operator);
  return { key: 'fault.nullPointer', params: quoting(code.quote(pointer)) };
}

export function describeUnterminated(sighting: Sighting): Note {
  return { key: 'fault.unterminated', params: quoting(nameOf(sighting)) };
}

export function describeUnset(sighting: Sighting): Note | null {
  const { calls, object, bytes } = sighting.fault;
  // The library copies whole structs, unset fields and all. Only these two surely use the value.
  const reader = calls.at(0);
  if (reader?.line === null && !/(?:^|std::)m(?:ax|in)</.test(reader.name)) return null;
  const name = nameOf(sighting);
  const part = name === null ? 'other' : object?.bytes === bytes ? 'whole' : 'part';
  return { key: 'fault.unset', params: { part, code: name ?? '' } };
}
