// How a text with no input spec is laid out: which numbers announce how many lines, words or letters.

/** A text, as the words of each line. They are never changed in place. */
export type Lines = string[][];

/** A number on an earlier line, which announces `scale × (number + offset)` of something. */
export interface Count {
  shape: number;
  index: number;
  scale: number;
  offset: number;
}

/** One kind of line. */
export interface Shape {
  id: number;
  /** How many words it always begins with. */
  width: number;
  /** How many follow those. */
  tail?: Count | 'any';
  /** The length of its only word. */
  letters?: Count;
  /** It is all that some repeat holds, so nothing on it is a count of other lines. */
  isRow?: boolean;
}

export interface Repeat {
  /** With no count, it goes on until so many lines are left. */
  times: Count | { linesLeft: number };
  body: [Shape, ...Part[]];
}

export type Part = Shape | Repeat;
export type Layout = Part[];

/** How far a text has been read. */
export interface Cursor {
  lines: Lines;
  at: number;
  /** By the id of a shape. */
  lastLineOf: number[];
}

/** Told of each part once it has been read. `starts` has the first line of each item, and then the end. */
export interface Listener {
  onLine(shape: Shape, cursor: Cursor): void;
  onRepeat(repeat: Repeat, cursor: Cursor, starts: number[]): void;
}

/** Fits every text, and says nothing of it. */
export const ANY_LINES: Layout = [
  { times: { linesLeft: 0 }, body: [{ id: 0, width: 0, tail: 'any', isRow: true }] },
];

const WHOLE_NUMBER = /^(?:0|[1-9]\d{0,8})$/;

export function toLines(text: string): Lines {
  const lines = text.split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines.map((line) => (line === '' ? [] : line.split(' ')));
}

export function toText(lines: Lines): string {
  return lines.map((words) => `${words.join(' ')}\n`).join('');
}

export function cursorAtStart(lines: Lines): Cursor {
  return { lines, at: 0, lastLineOf: [] };
}

/** NaN if the word there is no count. */
export function announcedBy({ shape, index, scale, offset }: Count, cursor: Cursor): number {
  const word = cursor.lines[cursor.lastLineOf[shape]][index];
  return WHOLE_NUMBER.test(word) ? scale * (Number(word) + offset) : NaN;
}

function readLine(shape: Shape, cursor: Cursor, listener?: Listener): boolean {
  const { id, width, tail, letters } = shape;
  const words = cursor.lines.at(cursor.at);
  if (!words || words.length < width) return false;
  cursor.lastLineOf[id] = cursor.at;
  if (tail !== 'any' && words.length - width !== (tail ? announcedBy(tail, cursor) : 0))
    return false;
  if (letters && words[0].length !== announcedBy(letters, cursor)) return false;
  listener?.onLine(shape, cursor);
  cursor.at++;
  return true;
}

function readRepeat(repeat: Repeat, cursor: Cursor, listener?: Listener): boolean {
  const { times, body } = repeat;
  const { length } = cursor.lines;
  const [count, end] =
    'linesLeft' in times ? [Infinity, length - times.linesLeft] : [announcedBy(times, cursor), NaN];
  if (!(count >= 0) || (count !== Infinity && count > length - cursor.at)) return false;
  const starts = [cursor.at];
  while (starts.length <= count && cursor.at !== end) {
    if (!read(body, cursor, listener)) return false;
    starts.push(cursor.at);
  }
  listener?.onRepeat(repeat, cursor, starts);
  return true;
}

/** Moves the cursor past these parts. False if the text does not have them there. */
export function read(parts: Part[], cursor: Cursor, listener?: Listener): boolean {
  return parts.every((part) =>
    'body' in part ? readRepeat(part, cursor, listener) : readLine(part, cursor, listener),
  );
}
