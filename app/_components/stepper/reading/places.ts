// Where a value is, so that it can be read at any step.
import { excerpt } from '@/judge/contract/excerpt';
import { textOfCell } from '@/judge/contract/recording/cell-text';
import type { Cell, RecordedObject } from '@/judge/contract/recording/recording';
import type { Timeline } from '@/judge/contract/recording/timeline';

const LONGEST_BRIEF = 40;

/** An index, the name of a field, a map's key or a set's member. */
export type Key = Cell;

/** A part of an object. The keys may lead through other objects, and at last into a string. */
export interface Place {
  id: number;
  keys: Key[];
}

/** A variable of one call, or a field of it. */
export interface Variable {
  depth: number;
  frameId: number;
  name: string;
  fields: string[];
}

/** It lies in a part of a long value that the recording leaves out. */
export const UNRECORDED = Symbol('unrecorded');

/** Undefined where there is nothing. */
export type Reading = Cell | undefined | typeof UNRECORDED;

export function isCell(reading: Reading): reading is Cell {
  return reading !== undefined && reading !== UNRECORDED;
}

/** Null unless the text is a string's. One that was cut has no closing quote. */
export function charactersOf(text: string): { characters: string[]; isCut: boolean } | null {
  if (!text.startsWith('"')) return null;
  const isCut = text.endsWith('…');
  try {
    const closed = isCut ? `${text.slice(0, -1).replace(/(?<=[^\\])"$/, '')}"` : text;
    return { characters: [...(JSON.parse(closed) as string)], isCut };
  } catch {
    return null;
  }
}

function itemOf({ kind, items, keys, length }: RecordedObject, key: Key): Reading {
  const index = kind === 'array' ? Number(key) : (keys ?? items).indexOf(key);
  if (index >= 0 && index < items.length) return items[index];
  const mayBeLeftOut = kind === 'array' ? index >= 0 && index < length : items.length < length;
  return mayBeLeftOut ? UNRECORDED : undefined;
}

export function readKey(timeline: Timeline, step: number, whole: Reading, key: Key): Reading {
  if (!isCell(whole)) return whole;
  if (typeof whole === 'number') {
    const object = timeline.objectAt(step, whole);
    return object && itemOf(object, key);
  }
  const string = charactersOf(whole);
  if (!string || typeof key !== 'number' || key < 0) return undefined;
  if (key < string.characters.length) return JSON.stringify(string.characters[key]);
  return string.isCut ? UNRECORDED : undefined;
}

export function readKeys(timeline: Timeline, step: number, whole: Reading, keys: Key[]): Reading {
  return keys.reduce<Reading>((part, key) => readKey(timeline, step, part, key), whole);
}

export function readVariable(timeline: Timeline, step: number, variable: Variable): Reading {
  const { depth, frameId, name, fields } = variable;
  const frame = timeline.frameAt(step, depth);
  if (frame?.id !== frameId || depth > timeline.recording.steps[step].depth) return undefined;
  return readKeys(timeline, step, frame.variables.find(([each]) => each === name)?.[1], fields);
}

/** The same place, as a part of each object on the way to it. The outermost comes first. */
export function holdersOf(timeline: Timeline, step: number, { id, keys }: Place): Place[] {
  const holders = [{ id, keys }];
  let holder = id;
  for (const [index, key] of keys.slice(0, -1).entries()) {
    const part = readKey(timeline, step, holder, key);
    if (typeof part !== 'number') break;
    holder = part;
    holders.push({ id: holder, keys: keys.slice(index + 1) });
  }
  return holders;
}

/** The ids of the objects that these cells lead to. */
export function reachFrom(timeline: Timeline, step: number, cells: Reading[]): Set<number> {
  const reached = new Set(cells.filter((cell) => typeof cell === 'number'));
  for (const id of reached) {
    for (const item of timeline.objectAt(step, id)?.items ?? [])
      if (typeof item === 'number') reached.add(item);
  }
  return reached;
}

export function briefTextOf(timeline: Timeline, step: number, cell: Cell): string {
  return excerpt(textOfCell(timeline, step, cell, LONGEST_BRIEF), LONGEST_BRIEF);
}

export function nameOfVariable({ name, fields }: Variable): string {
  return [name, ...fields].join('.');
}
