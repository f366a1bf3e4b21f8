// CSV and TSV, as spreadsheets save them.
import { pipeline } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { CsvError, type Info, parse } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import { Refusal } from '../base/refusal';
import { type Case, caseTooLarge, fieldNamed, MAX_CASE_CHARACTERS, toCase } from './cases';

export interface Header {
  delimiter: string;
  /** How many rows lie above it, apart from empty lines. */
  row: number;
  names: string[];
  /** How many of those are ours. */
  known: number;
}

const DELIMITERS = [',', ';', '\t', '|'];
/** No text has it. */
const NO_DELIMITER = '\0';
const ROWS_SEARCHED = 30;
const MAX_COLUMNS = 16_384;
/** As in a spreadsheet. Nearly all of so many are rows of empty cells. */
const MAX_ROWS = 1_048_576;
/** csv-parse makes an Error for each row of another width, even where it allows them. */
const PIECE_BYTES = 2048;
const LENIENT = {
  skip_empty_lines: true,
  record_delimiter: '\n',
  relax_column_count: true,
  relax_quotes: true,
  ignore_last_delimiters: MAX_COLUMNS,
};

function headersWith(delimiter: string, start: string): Header[] {
  const options = { ...LENIENT, delimiter, to: ROWS_SEARCHED, skip_records_with_error: true };
  return parseAll(start, options).flatMap((names, row) => {
    const fields = names.map(fieldNamed).filter(Boolean);
    return fields.includes('input') ? { delimiter, row, names, known: fields.length } : [];
  });
}

/** The row near the top, and the delimiter, that name the most of our columns. */
export function findHeader(start: string): Header | undefined {
  const best = DELIMITERS.flatMap((delimiter) => headersWith(delimiter, start))
    .sort((one, other) => other.known - one.known || other.names.length - one.names.length)
    .at(0);
  // A lone column does not show its delimiter, and commas in its cells may be left unquoted.
  return best?.names.length === 1 ? { ...best, delimiter: NO_DELIMITER } : best;
}

async function* inSmallPieces(text: AsyncIterable<string>): AsyncGenerator<Buffer> {
  for await (const piece of text) {
    const bytes = Buffer.from(piece);
    for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
      yield bytes.subarray(start, start + PIECE_BYTES);
      await setImmediate();
    }
  }
}

async function* rowsOf(
  file: string,
  text: AsyncIterable<string>,
  delimiter: string[],
): AsyncGenerator<{ origin: string; cells: string[] }> {
  // The line on which each row starts. The parser runs ahead of the loop, and may fail there.
  const lines: number[] = [];
  let last = { lines: 0, empty_lines: 0 };
  const startLine = ({ empty_lines }: Info) => last.lines + 1 + empty_lines - last.empty_lines;
  const parser = parse({
    ...LENIENT,
    delimiter,
    max_record_size: MAX_CASE_CHARACTERS,
    on_record(cells, info) {
      lines.push(startLine(info));
      last = info;
      return cells;
    },
  });
  try {
    // A failure on either side ends the loop.
    for await (const cells of pipeline(inSmallPieces(text), parser, () => {}) as AsyncIterable<
      string[]
    >) {
      yield { origin: `${file}:${lines.shift()}`, cells };
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const origin = `${file}:${startLine(parser.info)}`;
    if (error.code === 'CSV_MAX_RECORD_SIZE') throw caseTooLarge(origin);
    throw new Refusal(422, 'quoteOpen', { params: { origin } });
  }
}

export async function* tableCases(
  file: string,
  text: AsyncIterable<string>,
  { delimiter, row, names }: Header,
): AsyncGenerator<Case> {
  const isFilled = (cell: string) => cell.trim() !== '';
  const width = names.findLastIndex(isFilled) + 1;
  // Where the header is typed as `input, expected`, that space belongs to no cell.
  const isSpaced = names.length > 1 && names.slice(1).every((name) => name.startsWith(' '));
  const delimiters = isSpaced ? [`${delimiter} `, delimiter] : [delimiter];
  let rowsRead = 0;
  for await (const { origin, cells } of rowsOf(file, text, delimiters)) {
    const isHeader =
      rowsRead++ <= row || names.every((name, column) => name.trim() === cells[column]?.trim());
    if (rowsRead > MAX_ROWS)
      throw new Refusal(413, 'tooManyRows', { params: { file, limit: MAX_ROWS } });
    if (isHeader || !cells.some(isFilled)) continue;
    const found = cells.findLastIndex(isFilled) + 1;
    if (found > width) throw new Refusal(422, 'rowTooWide', { params: { origin, found, width } });
    const values = cells.map((cell, column): [string, string] => [names[column], cell]);
    yield toCase(
      origin,
      values.filter(([, cell]) => isFilled(cell)),
    );
  }
}
