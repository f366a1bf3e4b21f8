// The cells of a class list, as it is typed or as a spreadsheet saves it.
import { CsvError, parse } from 'csv-parse/sync';
import { Refusal } from '../../base/refusal';
import { unwrapText } from '../../files/csv';
import { countHeadings, MAX_TITLE_ROWS } from './headings';

export const MAX_NAMES = 500;
export const MAX_COLUMNS = 200;
/** Headings may be repeated on each printed page. */
const MAX_LINES = 4 * MAX_NAMES;

export interface Row {
  line: number;
  cells: string[];
}

const SEPARATOR = /[\t,;]/;
const HAS_NO_CELLS = /^(?:[\s,;"]*|sep=.)$/;

/** The sign that divides the headings, or else the first line that has one. */
function separatorOf(lines: string[]): string {
  const divided = lines.filter((line) => SEPARATOR.test(line));
  const cellsOf = (line: string) => line.split(SEPARATOR, MAX_COLUMNS);
  const headings = lines.slice(0, MAX_TITLE_ROWS).find((line) => countHeadings(cellsOf(line)) > 1);
  const line = (headings ?? divided.at(0) ?? '').replace(/"[^"]*"/g, '');
  // Cells that are pasted have tabs between them, and commas with no quotes around them.
  return line.includes('\t') ? '\t' : (SEPARATOR.exec(line)?.[0] ?? ',');
}

export function tooManyNames(count: number): Refusal {
  return new Refusal(422, 'rosterTooLong', { params: { count, limit: MAX_NAMES } });
}

/** The rows that hold anything. */
export function readRows(text: string): Row[] {
  // csv-parse is slow on rows of uneven length, so it gets only the lines that count.
  const numbers: number[] = [];
  const lines = text.split('\n').filter((line, index) => {
    const isKept = !HAS_NO_CELLS.test(line) || line.split('"').length % 2 === 0;
    if (isKept) numbers.push(index + 1);
    return isKept;
  });
  if (lines.length > MAX_LINES) throw tooManyNames(lines.length);

  const rows: Row[] = [];
  let linesRead = 0;
  try {
    parse(lines.join('\n'), {
      delimiter: separatorOf(lines),
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      on_record(record, context) {
        const line = numbers[linesRead];
        if (record.slice(MAX_COLUMNS).some(Boolean))
          throw new Refusal(422, 'rosterTooWide', { params: { line, limit: MAX_COLUMNS } });
        const cells = record.slice(0, MAX_COLUMNS).map((cell) => unwrapText(cell.trim()));
        if (cells.some(Boolean)) rows.push({ line, cells });
        linesRead = context.lines;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Refusal(422, 'rosterQuote', { params: { line: numbers[linesRead] } });
  }
  return rows;
}
