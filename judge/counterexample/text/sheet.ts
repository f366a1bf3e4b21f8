// A text that has been read by a layout, and the ways to change it that keep to the layout.
import { listOf } from '../lists';
import {
  type Count,
  type Cursor,
  cursorAtStart,
  type Layout,
  type Lines,
  read,
  type Shape,
  toText,
} from './layout';

/** One word of a text. */
export interface Cell {
  line: number;
  index: number;
  word: string;
  /** Words of one column play the same part, in any text of the layout. */
  column: string;
}

/** Consecutive lines, words or letters: `scale` of them for each step of an axis, and `offset` steps more. */
type Run = Pick<Count, 'scale' | 'offset'> &
  ({ of: 'lines'; starts: number[] } | { of: 'words' | 'letters'; line: number; index: number });

/** Something that a text has a number of, such as a grid's rows, or n in `a[n]` and `b[n]`. */
export interface Axis {
  /** The same in any text of the layout. */
  name: string;
  size: number;
  /** The word that announces the size, if one does. */
  count?: Cell;
  runs: Run[];
}

/** For each axis, which of its steps to have, in order and with any repeats. */
export type Picks = Map<Axis, number[]>;

const ONE_EACH = { scale: 1, offset: 0 };
/** In a line of any length, the words from this one on are of one column. */
const LAST_OWN_COLUMN = 3;

export function upTo(length: number, from = 0): number[] {
  return listOf(length - from, (index) => from + index);
}

export function lettersOf({ line, index, word, column }: Cell): Axis {
  const runs: Run[] = [{ of: 'letters', line, index, ...ONE_EACH }];
  return { name: `letters ${column}`, size: word.length, runs };
}

function columnOf({ id, width, tail }: Shape, index: number, word: string): string {
  if (index < width) return `${id}.${index}`;
  if (tail !== 'any') return `${id}.*`;
  return `${id}.${Math.min(index, LAST_OWN_COLUMN)}${/^-?\d/.test(word) ? '#' : 'a'}`;
}

/** The items of a run that these steps stand for. The first step has none of n − 1, and two of n + 1. */
export function itemsAt({ scale, offset }: Run, steps: number[]): number[] {
  const shifted = steps.map((step) => Math.max(0, step + offset));
  const units = offset > 0 ? [0, ...shifted] : shifted.slice(-offset);
  return scale === 1 ? units : units.flatMap((unit) => upTo((unit + 1) * scale, unit * scale));
}

export class Sheet {
  /** Of each line. */
  readonly shapes: Shape[] = [];
  readonly axes: Axis[] = [];
  private readonly counted = new Map<string, Axis>();
  private knownCells: Cell[] | undefined;
  private knownText: string | undefined;

  private constructor(
    private readonly layout: Layout,
    readonly lines: Lines,
  ) {}

  /** Null if the lines do not have the layout. */
  static of(layout: Layout, lines: Lines): Sheet | null {
    const sheet = new Sheet(layout, lines);
    const cursor = cursorAtStart(lines);
    const fits = read(layout, cursor, {
      onLine(shape) {
        const { id, width, tail, letters } = shape;
        const line = cursor.at;
        sheet.shapes.push(shape);
        const words = { of: 'words', line, index: width, ...ONE_EACH } as const;
        if (tail === 'any')
          sheet.axes.push({ name: `words ${id}`, size: lines[line].length, runs: [words] });
        else if (tail) sheet.addRun(tail, cursor, words);
        if (letters) sheet.addRun(letters, cursor, { ...words, of: 'letters', index: 0 });
      },
      onRepeat({ times, body }, _, starts) {
        const run = { of: 'lines', starts, ...ONE_EACH } as const;
        if ('linesLeft' in times)
          sheet.axes.push({ name: `lines ${body[0].id}`, size: starts.length - 1, runs: [run] });
        else sheet.addRun(times, cursor, run);
      },
    });
    return fits && cursor.at === lines.length ? sheet : null;
  }

  get text(): string {
    return (this.knownText ??= toText(this.lines));
  }

  get cells(): Cell[] {
    return (this.knownCells ??= this.lines.flatMap((_, line) => this.cellsOn(line)));
  }

  cellsOn(line: number): Cell[] {
    return this.lines[line].map((_, index) => this.cellAt(line, index));
  }

  /** Those that come after a word, up to the next line of its shape: its own case, of several. */
  cellsUnder({ line, index }: Cell): Cell[] {
    const cells = this.cellsOn(line).slice(index + 1);
    const { shapes } = this;
    for (let next = line + 1; next < shapes.length && shapes[next] !== shapes[line]; next++)
      for (const cell of this.cellsOn(next)) cells.push(cell);
    return cells;
  }

  /** The words that stand alone, and not in a list or a table. */
  get headings(): Cell[] {
    return this.shapes.flatMap(({ isRow, width }, line) =>
      isRow ? [] : upTo(width).map((index) => this.cellAt(line, index)),
    );
  }

  isHeading({ line, index }: Cell): boolean {
    const { isRow, width } = this.shapes[line];
    return !isRow && index < width;
  }

  axisCountedBy({ line, index }: Cell): Axis | undefined {
    return this.counted.get(`${line} ${index}`);
  }

  /** Null if the result does not have the layout. The picks are of this sheet's axes. */
  changed(words: Iterable<[Cell, string]>, picks: Picks = new Map()): Sheet | null {
    const edited = new Map<number, string[]>();
    const edit = (line: number): string[] => {
      const own = edited.get(line) ?? [...this.lines[line]];
      edited.set(line, own);
      return own;
    };
    for (const [{ line, index }, word] of words) edit(line)[index] = word;

    const blocks = new Map<number, { starts: number[]; items: number[] }>();
    for (const [{ count, runs }, steps] of picks) {
      if (count) edit(count.line)[count.index] = `${steps.length}`;
      for (const run of runs) {
        const items = itemsAt(run, steps);
        if (run.of === 'lines') {
          if (items.some((item) => item + 1 >= run.starts.length)) return null;
          if (run.starts.length > 1) blocks.set(run.starts[0], { starts: run.starts, items });
          continue;
        }
        const own = edit(run.line);
        const all = run.of === 'words' ? own.slice(run.index) : own[run.index];
        if (items.some((item) => item >= all.length)) return null;
        const kept = items.map((item) => all[item]);
        if (run.of === 'letters') own[run.index] = kept.join('');
        else edited.set(run.line, own.slice(0, run.index).concat(kept));
      }
    }

    const lines: Lines = [];
    const copy = (from: number, to: number, around?: object): void => {
      for (let line = from; line < to;) {
        const block = blocks.get(line);
        if (!block || block === around) {
          lines.push(edited.get(line) ?? this.lines[line]);
          line++;
          continue;
        }
        for (const item of block.items) copy(block.starts[item], block.starts[item + 1], block);
        line = Number(block.starts.at(-1));
      }
    };
    copy(0, this.lines.length);
    return this.withLines(lines);
  }

  resized(picks: Picks): Sheet | null {
    return this.changed([], picks);
  }

  withLines(lines: Lines): Sheet | null {
    return Sheet.of(this.layout, lines);
  }

  private cellAt(line: number, index: number): Cell {
    const word = this.lines[line][index];
    return { line, index, word, column: columnOf(this.shapes[line], index, word) };
  }

  private addRun({ shape, index, scale, offset }: Count, cursor: Cursor, run: Run): void {
    const count = this.cellAt(cursor.lastLineOf[shape], index);
    let axis = this.axisCountedBy(count);
    if (!axis) {
      axis = { name: count.column, size: Number(count.word), count, runs: [] };
      this.counted.set(`${count.line} ${index}`, axis);
      this.axes.push(axis);
    }
    axis.runs.push({ ...run, scale, offset });
  }
}

export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
