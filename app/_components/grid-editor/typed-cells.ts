// What people type or paste into cells. The validator rules on the result.
import { everyPartOf } from '@/judge/contract/input/parts';
import { isScalar, type Structure } from '@/judge/contract/input/structure';
import { parseLiteral } from '@/judge/contract/literal-reader';
import type { Literal, Value } from '@/judge/contract/value';
import { labelOf } from '../pictures/cells';
import { formOf } from '../pictures/drawing/forms';

const MOST_CHOICES = 4;

export function readCell(typed: string, cell: Structure): Literal {
  if (cell.kind === 'string' || cell.kind === 'char') {
    const fits = (text: string) => [...text].every((letter) => cell.alphabet?.includes(letter));
    return [typed, typed.toUpperCase(), typed.toLowerCase()].find(fits) ?? typed;
  }
  if (cell.kind === 'bool' && /^[01]$/.test(typed)) return typed === '1';
  return (
    parseLiteral(isScalar(cell) ? typed.toLowerCase() : typed) ?? { foreign: JSON.stringify(typed) }
  );
}

/** Whatever is typed becomes the cell, if need be as a string, so that it is what gets run. */
export function readTypedCell(typed: string, cell: Structure): Value {
  const isValue = (literal: Literal): boolean =>
    Array.isArray(literal)
      ? !isScalar(cell) && literal.every(isValue)
      : literal === null || typeof literal !== 'object';
  const literal = readCell(typed, cell);
  return isValue(literal) ? (literal as Value) : typed;
}

/** What one cell of an array or a grid holds. That of a board is one letter. */
export function cellOf(structure: Structure): Structure {
  const cell = everyPartOf(structure).at(-1) as Structure;
  const isLetter = cell.kind === 'string' && formOf(structure).kind === 'board';
  return isLetter ? { kind: 'char', alphabet: cell.alphabet, spacing: cell.spacing } : cell;
}

/** The values that a click goes through, where a cell has few enough. */
export function choicesOf(cell: Structure): Value[] | null {
  if (cell.kind === 'bool') return [false, true];
  if (cell.kind === 'char') {
    const letters = [...new Set(cell.alphabet)];
    return letters.length > 0 && letters.length <= MOST_CHOICES ? letters : null;
  }
  if (cell.kind !== 'int' || cell.powerOfTwo) return null;
  const [min, max] = [Math.ceil(Number(cell.min)), Math.floor(Number(cell.max))];
  if (max - min >= MOST_CHOICES) return null;
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

/** A whole value from a spreadsheet, a CSV file, a page or code. Null if it is only one cell's text. */
export function readPasted(pasted: string, structure: Structure): Value | null {
  const form = formOf(structure);
  if (form.kind === 'calls' || form.kind === 'cases') return null;
  const literal = parseLiteral(pasted);
  if (Array.isArray(literal)) return literal as Value;
  if (form.kind === 'tree' || form.kind === 'stack') return null;

  const cell = cellOf(structure);
  const isFlat = form.kind === 'array' || form.kind === 'list';
  const columns = 'row' in form ? form.row.fields.map((field) => field.structure) : [];
  const hasOneCharacterCells =
    columns.length === 0 &&
    (cell.kind === 'char' || choicesOf(cell)?.every((choice) => /^\d$/.test(labelOf(choice))));
  const lines = pasted.split(/\r\n?|\n/).filter((line) => line.trim() !== '');
  const rows = lines.map((line) => {
    const isOneCell = isFlat && cell.kind === 'string' && cell.spacing === 'line';
    const separator = isOneCell
      ? '\t'
      : (['\t', ','].find((sign) => pasted.includes(sign)) ?? /\s+/);
    const cells = line
      .trim()
      .split(separator)
      .map((text) => text.trim());
    const texts = hasOneCharacterCells && cells.length === 1 ? [...cells[0]] : cells;
    return texts.map((text, column) => readCell(text, columns.at(column) ?? cell));
  });
  if (rows.flat().length <= 1) return null;
  if (form.kind === 'board') return rows.map((row) => row.map(labelOf).join(''));
  return (isFlat ? rows.flat() : rows) as Value;
}
