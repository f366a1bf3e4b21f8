// CSV for spreadsheets. It is safe for the browser.

export const CSV_TYPE = 'text/csv; charset=utf-8';

type Cell = string | number | null;

/** Without it, Excel reads the file in the system's code page. */
const BYTE_ORDER_MARK = '\uFEFF';

const FORMULA = /^\s*[=+\-@＝＋－＠]/;
/** What a spreadsheet may turn into a number, a date or a truth value: 007, 1e5, 3-1, Mar2, true. */
const CONVERTED =
  /^(?:\.?\p{Nd}|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]?\d|(?:true|false)$)/iu;
/** What can stand in a formula's string as it is. */
const PLAIN = /^[^"\p{Cc}]{1,255}$/u;

function keptAsText(text: string): string {
  if (FORMULA.test(text)) return `'${text}`;
  return CONVERTED.test(text) && PLAIN.test(text) ? `="${text}"` : text;
}

/** Undoes the `="007"` by which a CSV file keeps digits as text. */
export function unwrapText(cell: string): string {
  return /^="([^"]*)"$/.exec(cell)?.[1] ?? cell;
}

function writeCell(cell: Cell): string {
  if (typeof cell !== 'string') return `${cell ?? ''}`;
  const text = keptAsText(cell);
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A file in which Excel shows Hangul, runs no formula of a user's and takes strings for text. */
export function writeCsv(rows: Cell[][]): string {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(writeCell).join(',')}\r\n`).join('');
}
