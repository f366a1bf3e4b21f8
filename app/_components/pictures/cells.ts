// How a value of any type lies on a grid.
import { parseInput } from '@/judge/contract/input/text-form';
import { InvalidText } from '@/judge/contract/note';
import type { Parameter } from '@/judge/contract/parameter';
import type { Rules } from '@/judge/contract/spec';
import type { Literal, Value } from '@/judge/contract/value';

/** Null is an empty cell. */
export type Cell = Literal | null;
export type Rows = Cell[][];
export type Shape = 'scalar' | 'text' | 'list' | 'board' | 'matrix';

const LIST_COLUMNS = 16;

export function shapeOf({ type, length }: Parameter): Shape {
  switch (type.kind) {
    case 'int':
    case 'long':
    case 'float':
    case 'bool':
      return 'scalar';
    case 'string':
      return 'text';
    case 'array': {
      if (type.item.kind === 'array') return 'matrix';
      const hasOneLength = typeof length === 'string' || (length && length.min === length.max);
      return type.item.kind === 'string' && hasOneLength ? 'board' : 'list';
    }
  }
}

/** An answer has no spec but its type, so its shape is read from the value. */
export function shapeOfAnswer(answer: Literal | null): Shape {
  if (!Array.isArray(answer)) return typeof answer === 'string' ? 'text' : 'scalar';
  const [first] = answer;
  if (Array.isArray(first)) return 'matrix';
  const isRow = (row: Literal) =>
    typeof row === 'string' && typeof first === 'string' && row.length === first.length;
  return answer.length > 1 && answer.every(isRow) ? 'board' : 'list';
}

/** A long list wraps like text, into rows that keep the picture about square. */
function wrap(cells: Cell[], length = cells.length): Rows {
  const width = LIST_COLUMNS * Math.ceil(Math.sqrt(length || 1) / LIST_COLUMNS);
  return Array.from({ length: Math.ceil(cells.length / width) }, (_, row) =>
    cells.slice(row * width, (row + 1) * width),
  );
}

/**
 * It copes with a value that lacks the shape, as a wrong answer may. Lists that are compared wrap
 * alike if they are given one `listLength`.
 */
export function rowsOf(value: Literal, shape: Shape, listLength?: number): Rows {
  if (shape === 'text' && typeof value === 'string') return wrap([...value]);
  if (!Array.isArray(value)) return [[value]];
  if (shape === 'list') return wrap(value, listLength);
  return value.map((row) => {
    if (Array.isArray(row)) return row;
    return shape === 'board' && typeof row === 'string' ? [...row] : [row];
  });
}

/** The inverse of `rowsOf`, for arrays. */
export function valueOf(rows: Rows, shape: Shape): Value {
  if (shape === 'board') return rows.map((row) => row.map(labelOf).join(''));
  return (shape === 'list' ? rows.flat() : rows) as Value;
}

export function labelOf(cell: Cell): string {
  if (cell === null) return '';
  if (Array.isArray(cell)) return '[…]';
  return typeof cell === 'object' ? cell.foreign : String(cell);
}

export function widthOf(rows: Rows): number {
  return rows.reduce((widest, row) => Math.max(widest, row.length), 0);
}

/** The values of an input, or the rule that it breaks. */
export function readInput(text: string, rules: Rules): Value[] | InvalidText {
  try {
    return parseInput(text, rules);
  } catch (error) {
    if (error instanceof InvalidText) return error;
    throw error;
  }
}
