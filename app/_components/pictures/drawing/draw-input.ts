import { measure } from '@/judge/contract/input/parts';
import type { Graph, Structure, TupleStructure } from '@/judge/contract/input/structure';
import { parseInput } from '@/judge/contract/input/text-form';
import { InvalidText } from '@/judge/contract/note';
import type { InputRules } from '@/judge/contract/spec';
import type { Value } from '@/judge/contract/value';
import { labelOf } from '../cells';
import { asText, countCells, drawValue } from './draw-value';
import type { Drawing } from './drawing';
import { formOf, shownName } from './forms';
import { isLegibleGraph, layOutGraph } from './graph-layout';

const MOST_TABLE_ROWS = 100;
const MOST_CASES = 12;
const MOST_CELLS_IN_CASES = 2048;

/** The parameters of an input, or of one case of it. */
export interface Input {
  values: Value[];
  tuple: TupleStructure;
}

/** The values of an input, or the rule that it breaks. */
export function readInput(text: string, rules: InputRules): Value[] | InvalidText {
  try {
    return parseInput(text, rules);
  } catch (error) {
    if (error instanceof InvalidText) return error;
    throw error;
  }
}

/** Undefined for a shared size that nothing in this input has. */
export function sizeNamed(name: string, { values, tuple }: Input): number | undefined {
  const index = tuple.fields.findIndex((field) => field.name === name);
  return index >= 0 ? Number(values[index]) : measure(name, values, tuple);
}

export function countNodes({ nodes: { equals, min } }: Graph, input: Input): number {
  const size = equals && sizeNamed(equals.name, input);
  return equals && size !== undefined ? Math.max(0, size + equals.offset) : min;
}

function drawTable(rows: Value[][], row?: TupleStructure): Drawing | null {
  if (rows.length > MOST_TABLE_ROWS) return null;
  if (rows.length === 0) return { kind: 'empty' };
  return {
    kind: 'table',
    headings: row?.fields.map(({ name }) => shownName(name)) ?? [],
    rows: rows.map((cells) => cells.map(labelOf)),
    firstNumber: Number(row?.role === 'parameters'),
  };
}

function drawField(value: Value, structure: Structure, input: Input): Drawing | null {
  const form = formOf(structure);
  const rows = value as Value[][];
  switch (form.kind) {
    case 'scalar':
      return {
        kind: 'scalar',
        text: structure.kind === 'char' ? `'${value as string}'` : labelOf(value),
      };
    case 'graph': {
      const count = countNodes(form.graph, input);
      if (count === 0 || !isLegibleGraph(count, rows.length)) return drawTable(rows, form.row);
      return { kind: 'graph', layout: layOutGraph(rows, count, form.graph) };
    }
    case 'table':
      return drawTable(rows, form.row);
    case 'calls':
      return drawTable(rows);
    case 'cases': {
      if (rows.length > MOST_CASES || countCells(rows) > MOST_CELLS_IN_CASES) return null;
      const cases = rows.map((values) => drawInput({ values, tuple: form.row }) ?? asText(values));
      return cases.length > 0 ? { kind: 'cases', cases } : { kind: 'empty' };
    }
    default:
      return drawValue(value, form);
  }
}

/** A parameter that is too large is drawn as its text. Null if that would leave no picture. */
export function drawInput(input: Input): Drawing | null {
  const { values, tuple } = input;
  const drawings = tuple.fields.map(({ structure }, at) => drawField(values[at], structure, input));
  const hasPicture = drawings.some((drawing) => drawing && drawing.kind !== 'scalar');
  if (drawings.includes(null) && !hasPicture) return null;
  const fields = tuple.fields.map(({ name }, index) => ({
    name: shownName(name),
    drawing: drawings[index] ?? asText(values[index]),
  }));
  return { kind: 'fields', fields };
}
