import type { Literal } from '@/judge/contract/value';

/** Null is an empty cell. */
export type Cell = Literal | null;
export type Rows = Cell[][];

export const CELL_HEIGHT = 32;
export const NODE_HEIGHT = 30;
export const LONGEST_LABEL = 20;
/** In pixels, of the type that cells are labelled in. */
const CHARACTER_WIDTH = 8.5;

export function labelOf(cell: Cell): string {
  if (cell === null) return '';
  if (Array.isArray(cell)) return '[…]';
  return typeof cell === 'object' ? cell.foreign : String(cell);
}

/** As code would have it, so that `"1"` differs from `1`. */
export function formatLiteral(literal: Literal): string {
  if (Array.isArray(literal)) return `[${literal.map(formatLiteral).join(',')}]`;
  if (literal === null) return 'null';
  return typeof literal === 'string' ? JSON.stringify(literal) : labelOf(literal);
}

/** The rows of a matrix, or of a board whose strings have a cell for each character. */
export function rowsOf(grid: Literal[]): Rows {
  return grid.map((row) => (typeof row === 'string' ? [...row] : (row as Cell[])));
}

export function widthOf(rows: Rows): number {
  return rows.reduce((widest, row) => Math.max(widest, row.length), 0);
}

/** In pixels, to hold the longest label. */
export function cellWidthOf(rows: Rows, least = CELL_HEIGHT): number {
  const longest = Math.max(0, ...rows.flat().map((cell) => labelOf(cell).length));
  return Math.max(least, Math.min(longest, LONGEST_LABEL + 1) * CHARACTER_WIDTH + 12);
}
