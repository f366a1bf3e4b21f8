// A class list: a name on each line, perhaps with a password, as typed or as a spreadsheet saves it.
import { CsvError, parse } from 'csv-parse/sync';
import { unwrapText } from '../files/csv';
import { decodeText } from '../files/decode-text';
import { Refusal } from '../refusal';
import { isNameValid, usernameKey } from './credentials';

export const MAX_ROSTER_KB = 512;
const MAX_ROSTER_NAMES = 500;

export interface RosterEntry {
  line: number;
  name: string;
  /** Empty if it is to be generated. */
  password: string;
}

interface Row {
  line: number;
  cells: string[];
}

/** In order of preference: a sheet with both a user name and a name signs in by the first. */
const NAME_HEADINGS = [
  /^(username|userid|login|account|아이디|계정|사용자(이름|명)?)$/,
  /^((student|full)?names?|students?|(학생)?(이름|성명)|학생명?)$/,
];
const PASSWORD_HEADINGS = [/^(passwords?|passwd|pw|(초기|임시)?(비밀번호|암호)|비번|패스워드)$/];

function columnOf(cells: string[], headings: RegExp[]): number | undefined {
  const keys = cells.map((cell) => usernameKey(cell).replace(/[\s_-]/g, ''));
  return headings
    .map((heading) => keys.findIndex((key) => heading.test(key)))
    .find((column) => column >= 0);
}

const SEPARATOR = /[\t,;]/;

/** The first such sign in the headings, or else in the list, where it follows a name. */
function separatorOf(text: string): string {
  const lines = text.split('\n');
  const headings = lines.find(
    (line) => columnOf(line.replaceAll('"', '').split(SEPARATOR), NAME_HEADINGS) !== undefined,
  );
  return SEPARATOR.exec(headings ?? text)?.[0] ?? ',';
}

function readRows(text: string): Row[] {
  const delimiter = separatorOf(text);
  const rows: Row[] = [];
  let lastLine = 0;
  try {
    parse(text.replace(/^sep=.$/m, ''), {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      on_record(record, { lines }) {
        const cells = record.map((cell) => unwrapText(cell.trim()));
        if (cells.some(Boolean)) rows.push({ line: lastLine + 1, cells });
        lastLine = lines;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Refusal(422, 'rosterQuote', { params: { line: lastLine + 1 } });
  }
  return rows;
}

function readByPosition(rows: Row[]): RosterEntry[] {
  const first = rows.at(0);
  if (first && columnOf(first.cells, PASSWORD_HEADINGS) !== undefined)
    throw new Refusal(422, 'rosterNoNameHeading', { params: { line: first.line } });
  const wide = rows.find(({ cells }) => cells.slice(2).some(Boolean));
  if (wide) throw new Refusal(422, 'rosterColumns', { params: { line: wide.line } });
  return rows.map(({ line, cells: [name, password = ''] }) => ({ line, name, password }));
}

function readEntries(rows: Row[]): RosterEntry[] {
  for (const [index, heading] of rows.entries()) {
    const nameAt = columnOf(heading.cells, NAME_HEADINGS);
    if (nameAt === undefined) continue;
    // A title above the headings is passed over, but not what might be someone's name.
    const above = rows.slice(0, index).find(({ cells }) => isNameValid(cells.at(nameAt) ?? ''));
    if (above) {
      const params = { line: above.line, heading: heading.line };
      throw new Refusal(422, 'rosterAboveHeadings', { params });
    }
    const passwordAt = columnOf(heading.cells, PASSWORD_HEADINGS);
    const below = rows.slice(index + 1);
    const wide = below.find(({ cells }) => cells.slice(heading.cells.length).some(Boolean));
    if (wide) throw new Refusal(422, 'rosterColumns', { params: { line: wide.line } });
    return below
      .filter(({ cells }) => cells.join() !== heading.cells.join())
      .map(({ line, cells }) => ({
        line,
        name: cells.at(nameAt) ?? '',
        password: passwordAt === undefined ? '' : (cells.at(passwordAt) ?? ''),
      }));
  }
  return readByPosition(rows);
}

/** The names and passwords are not checked yet. */
export function readRoster(bytes: Uint8Array): RosterEntry[] {
  const text = decodeText(bytes);
  if (text === null) throw new Refusal(422, 'rosterNotText');
  const entries = readEntries(readRows(text));
  if (entries.length === 0) throw new Refusal(422, 'rosterEmpty');
  if (entries.length > MAX_ROSTER_NAMES) {
    const params = { count: entries.length, limit: MAX_ROSTER_NAMES };
    throw new Refusal(422, 'rosterTooLong', { params });
  }
  return entries;
}
