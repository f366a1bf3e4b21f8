// A recorded variable, in forms that can be compared from one step to another.
import { textOfCell } from '../../contract/recording/cell-text';
import type { Cell } from '../../contract/recording/recording';
import type { Timeline } from '../../contract/recording/timeline';

const MOST_ITEMS = 1000;
const SHOWN_CHARACTERS = 40;
/** A recorder shows only its type, its address or its beginning. */
const OPAQUE = /^<|^0x|…$/;

export interface Reading {
  /** Equal for equal contents, whatever the objects' ids. */
  digest: string;
  /** Nothing of it can have changed without the digest changing. */
  isWhole: boolean;
  isObject: boolean;
  /** A number's value, or a collection's length. Otherwise NaN. */
  size: number;
}

/** As the code of that depth sees the name. */
export function cellOf(
  timeline: Timeline,
  step: number,
  depth: number,
  name: string,
): Cell | undefined {
  const variablesAt = (at: number) => timeline.frameAt(step, at)?.variables ?? [];
  return [...variablesAt(depth), ...variablesAt(0)].find(([each]) => each === name)?.[1];
}

export function numberIn(cell: Cell): number {
  return typeof cell === 'string' && cell !== '' ? Number(cell.replace(/(?<=\d)n$/, '')) : NaN;
}

export function read(timeline: Timeline, step: number, cell: Cell): Reading {
  if (typeof cell === 'string')
    return { digest: cell, isWhole: !OPAQUE.test(cell), isObject: false, size: numberIn(cell) };
  const places = new Map([[cell, 0]]);
  const parts: (string | number)[] = [];
  let isWhole = true;
  for (const id of places.keys()) {
    const object = timeline.objectAt(step, id);
    isWhole &&= object?.items.length === object?.length && parts.length < MOST_ITEMS;
    if (!object || parts.length >= MOST_ITEMS) break;
    parts.push(`(${object.length}`);
    for (const item of [...object.items, ...(object.keys ?? [])].slice(0, MOST_ITEMS)) {
      if (typeof item === 'string') isWhole &&= !OPAQUE.test(item);
      else if (!places.has(item)) places.set(item, places.size);
      parts.push(typeof item === 'string' ? item : `#${places.get(item)}`);
    }
  }
  const size = timeline.objectAt(step, cell)?.length ?? NaN;
  return { digest: parts.join(), isWhole, isObject: true, size };
}

export function shown(timeline: Timeline, step: number, cell: Cell): string {
  const text = textOfCell(timeline, step, cell, SHOWN_CHARACTERS);
  return text.length > SHOWN_CHARACTERS
    ? `${text.slice(0, SHOWN_CHARACTERS).toWellFormed()}…`
    : text;
}

/** The least number of places after which the values come again, three times at least. Null if they do not. */
export function periodOf(values: string[]): number | null {
  for (let period = 1; period * 3 <= values.length; period++)
    if (values.every((value, index) => index < period || value === values[index - period]))
      return period;
  return null;
}

/** `1 → 2 → 3 → … → 500` */
export function courseOf(values: string[]): string {
  return (values.length > 5 ? [...values.slice(0, 3), '…', values.at(-1)] : values).join(' → ');
}
