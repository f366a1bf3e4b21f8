// What people type or paste into cells. The validator rules on the result.
import { parseLiteral } from '@/judge/contract/literal-reader';
import { boundsOf, type Parameter } from '@/judge/contract/parameter';
import type { Literal, Value } from '@/judge/contract/value';
import { baseOf } from '@/judge/contract/value-type';
import { shapeOf, valueOf } from '../pictures/cells';

const MOST_CHOICES = 4;

export function readCell(typed: string, { type, alphabet }: Parameter): Literal {
  if (baseOf(type) === 'string') {
    const fits = (text: string) => [...text].every((letter) => alphabet?.includes(letter));
    return [typed, typed.toUpperCase(), typed.toLowerCase()].find(fits) ?? typed;
  }
  if (baseOf(type) === 'bool' && /^[01]$/.test(typed)) return typed === '1';
  return parseLiteral(typed.toLowerCase()) ?? { foreign: JSON.stringify(typed) };
}

/** Whatever is typed becomes the cell, if need be as a string, so that it is what gets run. */
export function readTypedCell(typed: string, parameter: Parameter): Value {
  const cell = readCell(typed, parameter);
  return typeof cell === 'object' ? typed : cell;
}

/** The values that a click goes through, where a cell has few enough. */
export function choicesOf(parameter: Parameter): Literal[] | null {
  const scalar = baseOf(parameter.type);
  if (scalar === 'bool') return [false, true];
  if (scalar === 'string') {
    const letters = [...(parameter.alphabet ?? '')];
    const hasFew = letters.length > 0 && letters.length <= MOST_CHOICES;
    return hasFew && shapeOf(parameter) === 'board' ? letters : null;
  }
  const [min, max] = boundsOf(parameter).map(Number);
  if (scalar !== 'int' || parameter.powerOfTwo || max - min >= MOST_CHOICES) return null;
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

/** A grid from a spreadsheet, a CSV file, a page or code. Null if it is only one cell's text. */
export function readPastedGrid(pasted: string, parameter: Parameter): Value | null {
  const literal = parseLiteral(pasted);
  if (Array.isArray(literal)) return literal as Value;
  const shape = shapeOf(parameter);
  const lines = pasted.split(/\r\n?|\n/).filter((line) => line.trim() !== '');
  const hasOneCharacterCells =
    shape === 'board' ||
    choicesOf(parameter)?.every((choice) => /^\d$/.test(JSON.stringify(choice)));
  const separator = ['\t', ','].find((sign) => pasted.includes(sign)) ?? /\s+/;
  const rows = lines.map((line) => {
    const cells = line
      .trim()
      .split(separator)
      .map((cell) => cell.trim());
    const texts = hasOneCharacterCells && cells.length === 1 ? [...cells[0]] : cells;
    return texts.map((text) => readCell(text, parameter));
  });
  return rows.flat().length > 1 ? valueOf(rows, shape) : null;
}
