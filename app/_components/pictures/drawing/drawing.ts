// What a picture shows, as plain data. This folder works it out, on the server for a statement's samples,
// so that the page's first script holds neither the parser nor the layouts.
import type { Region } from '@/judge/contract/replay';
import type { Messages } from '@/lib/i18n/messages';
import type { Cell, Rows } from '../cells';
import type { GraphLayout } from './graph-layout';
import type { IntervalLayout } from './interval-layout';
import type { Span } from './text-differences';
import type { TreeLayout } from './tree-layout';

export interface RowDrawing {
  kind: 'array' | 'string' | 'list';
  /** A null stands where only the other answer has an element. */
  cells: Cell[];
  marked: number[];
}

export interface TableDrawing {
  kind: 'table';
  /** A column with no name has an empty heading. */
  headings: string[];
  rows: string[][];
  /** Cases count from 1, and the rows of an array from 0. */
  firstNumber: number;
}

export interface StackDrawing {
  kind: 'stack';
  /** A null stands where only the other answer has an item. */
  items: (Drawing | null)[];
  marked: number[];
}

export type Drawing =
  | { kind: 'empty' }
  | { kind: 'scalar' | 'text'; text: string }
  | { kind: 'difference'; text: string; span: Span }
  | RowDrawing
  | { kind: 'grid'; rows: Rows; faults: Region[] }
  | { kind: 'tree'; layout: TreeLayout; markedRoute?: string }
  | { kind: 'graph'; layout: GraphLayout }
  | { kind: 'intervals'; layout: IntervalLayout; marked: number[] }
  | TableDrawing
  | StackDrawing
  | { kind: 'cases'; cases: Drawing[] }
  | { kind: 'fields'; fields: { name: string; drawing: Drawing }[] };

/** A class's input and answers in one table. The constructor's call comes first. */
export interface CallsDrawing {
  calls: string[];
  /** For each answer that the table holds, what the calls gave. It may end too soon. */
  results: string[][];
  firstWrong?: number;
}

export interface Sentence {
  key: keyof Messages['picture']['legend'];
  params: Record<string, string | number>;
}

/** Whatever is null is shown in its text form. */
export interface CaseDrawing {
  input: Drawing | null;
  answers: (Drawing | null)[];
  calls?: CallsDrawing;
  /** Says where the answers differ, whether or not they can be drawn. */
  legend: Sentence[];
}
