import type { Cell } from 'write-excel-file/node';

export const WORKBOOK_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** Older versions of Excel show a longer string in the format `@` as ###. */
const MAX_TEXT_FORMAT_LENGTH = 255;

type Value = string | number | null;

export interface WrittenSheet {
  name: string;
  /** The first holds the headings. */
  rows: Value[][];
  /** Of each column, in characters. */
  widths: number[];
  /** How many columns stay in view. */
  frozenColumns?: number;
}

/** The format `@` keeps a string text even after someone edits its cell. */
function toCell(value: Value, isHeading: boolean): Cell {
  if (value === null || value === '') return null;
  if (typeof value === 'number') return { type: Number, value };
  const format = value.length <= MAX_TEXT_FORMAT_LENGTH ? '@' : undefined;
  return { type: String, value, format, ...(isHeading && { fontWeight: 'bold', wrap: true }) };
}

/** An .xlsx file in which every string is text, so none is a formula and 007 stays 007. */
export async function writeWorkbook(sheets: WrittenSheet[]): Promise<Buffer> {
  const { default: writeExcelFile } = await import('write-excel-file/node');
  return writeExcelFile(
    sheets.map(({ name, rows, widths, frozenColumns }) => ({
      sheet: name,
      data: rows.map((row, index) => row.map((value) => toCell(value, index === 0))),
      columns: widths.map((width) => ({ width })),
      stickyRowsCount: 1,
      stickyColumnsCount: frozenColumns,
    })),
  ).toBuffer();
}
