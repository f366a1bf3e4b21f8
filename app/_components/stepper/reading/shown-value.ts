// The picture that suits a value at one step, as plain data.
import { textOfCell } from '@/judge/contract/recording/cell-text';
import type { Cell, RecordedObject } from '@/judge/contract/recording/recording';
import type { Timeline } from '@/judge/contract/recording/timeline';
import type { Cell as DrawnCell } from '../../pictures/cells';
import { labelOfNode, nodeKindOf } from './nodes';
import { briefTextOf, charactersOf, isCell, type Key, type Reading, readKey } from './places';
import type { Indexing, Pointer } from './pointers';

const LONGEST_TEXT = 2000;
const MOST_ENTRIES = 40;
/** Up to these, an array or a grid is shown whole. A larger one may be a buffer, of which little is used. */
const SMALL_ROW = 32;
const SMALL_GRID = 400;
const LONGEST_ROW = 128;
const LONGEST_SIDE = 24;

export interface ShownItem {
  text: string;
  isChanged: boolean;
  isNode: boolean;
  /** What to draw, where that need not be guessed from the text. */
  cell?: DrawnCell;
  isDimmed?: boolean;
}

/** The part of one dimension that is shown. */
export interface Axis {
  from: number;
  to: number;
  length: number;
  pointers: Pointer[];
}

export interface ShownRow {
  kind: 'array' | 'string';
  axis: Axis;
  items: ShownItem[];
  named: number[][];
}

export interface ShownGrid {
  kind: 'grid';
  axes: [rows: Axis, columns: Axis];
  /** They may differ in length. */
  rows: ShownItem[][];
  named: number[][];
  /** Rows that are one and the same object, so that writing to one changes them all. */
  sameRows: number[];
}

export interface ShownEntries {
  kind: 'set' | 'map' | 'record';
  entries: (ShownItem & { key: Key; name: string })[];
  length: number;
}

export type ShownValue =
  { kind: 'plain' | 'text'; text: string } | ShownRow | ShownGrid | ShownEntries;

/** A value, and what its variable held one step earlier. */
export interface Subject {
  timeline: Timeline;
  step: number;
  cell: Cell;
  before: Reading;
  indexing?: Indexing;
  /** An index for each level, which must stay in view. */
  focus?: Key[];
}

function objectOf({ timeline, step }: Subject, cell: Reading): RecordedObject | undefined {
  return typeof cell === 'number' ? timeline.objectAt(step, cell) : undefined;
}

/** The items of an array, or the characters of a string. */
function partsOf(timeline: Timeline, step: number, cell: Reading): Cell[] | undefined {
  if (typeof cell === 'string')
    return charactersOf(cell)?.characters.map((character) => JSON.stringify(character));
  const object = typeof cell === 'number' ? timeline.objectAt(step, cell) : undefined;
  return object?.kind === 'array' ? object.items : undefined;
}

/** Nothing in a value that has only just come to be counts as changed. */
function showItem(subject: Subject, cell: Cell, before: Reading): ShownItem {
  const { timeline, step } = subject;
  const object = objectOf(subject, cell);
  const isNode = nodeKindOf(object) !== null;
  const text = object && isNode ? labelOfNode(object) : briefTextOf(timeline, step, cell);
  const isSame =
    object && !isNode
      ? isCell(before) && briefTextOf(timeline, step - 1, before) === text
      : before === cell;
  return { text, isNode, isChanged: isCell(subject.before) && !isSame };
}

/** At most `most` of the first `used`, around `focus`. It moves by half of that, so that it mostly holds still. */
function axisOf(
  length: number,
  used: number,
  most: number,
  pointers: Pointer[],
  focus?: Key,
): Axis {
  const centre = Number(focus ?? pointers.at(0)?.index ?? 0);
  const wished = Math.floor(centre / (most / 2) - 0.5) * (most / 2);
  const from = Math.max(0, Math.min(wished, used - most));
  return { from, to: Math.min(used, from + most), length, pointers };
}

/** How many items it takes to show all that differ from the filler or are pointed at, and one more. */
function countUsed(recorded: number, lastOther: number, pointers: Pointer[], focus?: Key): number {
  const indices = [...pointers.map(({ index }) => index), Number(focus ?? 0)];
  const furthest = Math.max(lastOther, ...indices.filter((index) => index < recorded));
  return Math.min(recorded, Math.max(4, furthest + 2));
}

function showRow(subject: Subject, cells: Cell[], length: number): ShownRow {
  const { timeline, step, cell, indexing, focus } = subject;
  const pointers = indexing?.axes[0] ?? [];
  const lastOther = cells.findLastIndex((each) => each !== cells.at(-1));
  const used =
    length > SMALL_ROW && typeof cell === 'number'
      ? countUsed(cells.length, lastOther, pointers, focus?.at(0))
      : cells.length;
  const axis = axisOf(length, used, LONGEST_ROW, pointers, focus?.at(0));
  const before = partsOf(timeline, step - 1, subject.before);
  const items = cells
    .slice(axis.from, axis.to)
    .map((each, index) => showItem(subject, each, before?.at(axis.from + index)));
  const kind = typeof cell === 'string' ? 'string' : 'array';
  return { kind, axis, items, named: indexing?.named ?? [] };
}

function showGrid(subject: Subject, { items, length }: RecordedObject, rows: Cell[][]): ShownGrid {
  const { timeline, step, indexing, focus = [] } = subject;
  const pointers = indexing?.axes ?? [[], []];
  const recorded = [rows.length, Math.max(...rows.map((row) => row.length))];
  const width = Math.max(recorded[1], ...items.map((row) => objectOf(subject, row)?.length ?? 0));
  let used = recorded;
  if (length * width > SMALL_GRID) {
    const filler = rows.findLast((row) => row.length > 0)?.at(-1);
    const others = rows.map((row) => row.findLastIndex((cell) => cell !== filler));
    const lastOthers = [others.findLastIndex((column) => column >= 0), Math.max(...others)];
    used = recorded.map((count, at) =>
      countUsed(count, lastOthers[at], pointers[at], focus.at(at)),
    );
  }
  const [down, across] = [length, width].map((size, at) =>
    axisOf(size, used[at], LONGEST_SIDE, pointers[at], focus.at(at)),
  );
  const earlierRows = partsOf(timeline, step - 1, subject.before);
  const shown = rows.slice(down.from, down.to).map((row, index) => {
    const before = partsOf(timeline, step - 1, earlierRows?.at(down.from + index));
    return row
      .slice(across.from, across.to)
      .map((cell, column) => showItem(subject, cell, before?.at(across.from + column)));
  });
  const repeated = items.find(
    (row, index) => typeof row === 'number' && items.indexOf(row) < index,
  );
  const sameRows = items.flatMap((row, index) => (row === repeated ? index : []));
  return {
    kind: 'grid',
    axes: [down, across],
    rows: shown,
    named: indexing?.named ?? [],
    sameRows,
  };
}

function showEntries(
  subject: Subject,
  object: RecordedObject,
  kind: ShownEntries['kind'],
): ShownEntries {
  const { timeline, step, before } = subject;
  const entries = object.items.slice(0, MOST_ENTRIES).map((cell, index) => {
    const key = object.keys?.[index] ?? cell;
    const item = showItem(subject, cell, readKey(timeline, step - 1, before, key));
    return { ...item, key, name: kind === 'set' ? '' : briefTextOf(timeline, step, key) };
  });
  return { kind, entries, length: object.length };
}

export function showAsText({ timeline, step, cell }: Subject): ShownValue {
  const kind = typeof cell === 'string' ? 'plain' : 'text';
  return { kind, text: textOfCell(timeline, step, cell, LONGEST_TEXT) };
}

/** Strings are rows, and an array of them a grid, only where the code subscripts them so. */
export function showValue(subject: Subject): ShownValue {
  const { timeline, step, cell, indexing } = subject;
  const object = objectOf(subject, cell);
  if (!object) {
    const characters = indexing && partsOf(timeline, step, cell);
    const isWhole = typeof cell === 'string' && !charactersOf(cell)?.isCut;
    return characters && isWhole
      ? showRow(subject, characters, characters.length)
      : showAsText(subject);
  }
  if (object.items.length === 0 || nodeKindOf(object)) return showAsText(subject);
  if (object.kind !== 'array') return showEntries(subject, object, object.kind);
  const isBoard = (indexing?.levels ?? 0) > 1;
  const rows = object.items.map((item) =>
    typeof item === 'number' || isBoard ? partsOf(timeline, step, item) : undefined,
  );
  return rows.every((row) => row !== undefined)
    ? showGrid(subject, object, rows)
    : showRow(subject, object.items, object.length);
}
