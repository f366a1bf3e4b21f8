// Draws a value in a form. It may be a wrong answer, and so anything at all.
import { findOrphan, type LevelOrder } from '@/judge/contract/binary-tree';
import { excerpt } from '@/judge/contract/excerpt';
import type { Region } from '@/judge/contract/replay';
import { type Literal, withNoneAsNull } from '@/judge/contract/value';
import { type Cell, formatLiteral, labelOf, rowsOf, widthOf } from '../cells';
import type { Path } from './differences';
import type { Drawing, RowDrawing } from './drawing';
import { type Form, isRectangular, RAGGED } from './forms';
import { type Interval, layOutIntervals, MOST_INTERVALS } from './interval-layout';
import { layOutTree, MOST_TREE_NODES } from './tree-layout';

const MOST_IN_A_ROW = 128;
const LONGEST_WORD = 80;
const MOST_STACKED = 32;
const MOST_STACKED_CELLS = 1024;

/** Null is a value here, and not an empty cell. */
function asCell(literal: Literal): Cell {
  return literal ?? { foreign: 'null' };
}

export function countCells(literal: Literal): number {
  if (!Array.isArray(literal)) return 1;
  return literal.reduce<number>((count, item) => count + countCells(item), 0);
}

export function asText(literal: Literal): Drawing {
  return { kind: 'text', text: excerpt(formatLiteral(literal)) };
}

/** Adds a null if only the other answer goes on. */
function withGap<Item>(items: Item[], marked: number[]): (Item | null)[] {
  return marked.includes(items.length) ? [...items, null] : items;
}

function drawRow(items: Literal[], kind: RowDrawing['kind'], marks: Path[]): Drawing | null {
  const isLegible = (item: Literal) => labelOf(item).length <= LONGEST_WORD;
  if (items.length > MOST_IN_A_ROW || !items.every(isLegible)) return null;
  const marked = marks.map(([index]) => index);
  return { kind, cells: withGap(items.map(asCell), marked), marked };
}

/** It is padded with empty cells where only the other answer has any, so that their marks have a place. */
function drawGrid(grid: Literal[], marks: Path[]): Drawing {
  const own = rowsOf(grid);
  const width = widthOf(own);
  const faults = marks.map(([row, column]): Region => [
    row,
    column ?? 0,
    1,
    column === undefined ? width : 1,
  ]);
  const height = faults.reduce((most, [row]) => Math.max(most, row + 1), own.length);
  const length = faults.reduce((most, [, left, , across]) => Math.max(most, left + across), width);
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from({ length }, (_, column) =>
      row < own.length && column < width ? asCell(own[row][column]) : null,
    ),
  );
  return { kind: 'grid', rows, faults };
}

function drawTree(entries: Literal[], marks: Path[]): Drawing | null {
  const order = withNoneAsNull(entries) as LevelOrder;
  const count = order.filter((entry) => entry !== null).length;
  if (count > MOST_TREE_NODES || findOrphan(order) >= 0) return null;
  const markedRoute = marks.at(0)?.join('');
  if (count === 0 && markedRoute === undefined) return { kind: 'empty' };
  return { kind: 'tree', layout: layOutTree(order, (route) => route === markedRoute), markedRoute };
}

function drawStack(values: Literal[], form: Form, marks: Path[]): Drawing | null {
  if (values.length > MOST_STACKED || countCells(values) > MOST_STACKED_CELLS) return null;
  const marked = marks.filter((path) => path.length === 1).map(([index]) => index);
  const items = values.map((value, index) => {
    const inside = marks.filter((path) => path[0] === index && path.length > 1);
    return (
      drawValue(
        value,
        form,
        inside.map((path) => path.slice(1)),
      ) ?? asText(value)
    );
  });
  return { kind: 'stack', items: withGap(items, marked), marked };
}

/**
 * Null if it is too large to read, or has not the form's shape. `peers` are the answers that stand beside
 * it. Graphs, tables and cases need more than their values, and are `drawInput`'s.
 */
export function drawValue(
  value: Literal,
  form: Form,
  marks: Path[] = [],
  peers: Literal[] = [],
): Drawing | null {
  const items = form.kind === 'string' && typeof value === 'string' ? [...value] : value;
  if (!Array.isArray(items)) return null;
  if (form.kind === 'tree') return drawTree(items, marks);
  const inside = marks.filter((path) => path.length > 0);
  if (items.length === 0 && !(inside.length > 0 && ['array', 'list'].includes(form.kind)))
    return { kind: 'empty' };
  switch (form.kind) {
    case 'array':
    case 'string':
    case 'list':
      return drawRow(items, form.kind, inside);
    case 'board':
      return isRectangular(items, 'string') ? drawGrid(items, inside) : null;
    case 'matrix':
      return isRectangular(items, 'array')
        ? drawGrid(items, inside)
        : drawValue(items, RAGGED, marks);
    case 'intervals': {
      const isLegible = (each: Literal) => Array.isArray(each) && each.length <= MOST_INTERVALS;
      if (!isLegible(items)) return null;
      const others = peers.filter(isLegible).flat() as Interval[];
      const layout = layOutIntervals(items as Interval[], others);
      return { kind: 'intervals', layout, marked: inside.map(([index]) => index) };
    }
    case 'stack':
      return drawStack(items, form.item, inside);
    default:
      return null;
  }
}
