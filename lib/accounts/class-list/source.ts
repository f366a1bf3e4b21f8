// A class list's file as text, whether it is text or a workbook.
import { Refusal } from '../../base/refusal';
import { decodeText } from '../../files/decode-text';
import type { Sheet } from '../../files/workbook';
import type { Services } from '../../services';

const ZIP = '504b0304';
/** The format before 2007, which also wraps a workbook that has a password. */
const COMPOUND_FILE = 'd0cf11e0';

export interface Source {
  text: string;
  /** The names of a workbook's sheets that hold anything. */
  sheets: string[];
  doubt?: Refusal;
}

/** As a spreadsheet copies them, a row on each line. */
function textOf({ rows }: Sheet): string {
  const quoted = (cell: string) =>
    /["\t,;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return rows.map((cells) => cells.map(quoted).join('\t')).join('\n');
}

export async function readSource(
  { readWorkbook }: Pick<Services, 'readWorkbook'>,
  bytes: Buffer,
  chosenSheet?: string,
): Promise<Source> {
  const start = bytes.toString('hex', 0, 4);
  if (start === COMPOUND_FILE) throw new Refusal(422, 'rosterWorkbook');
  if (start !== ZIP) {
    const text = decodeText(bytes);
    if (text === null) throw new Refusal(422, 'rosterNotText');
    return { text, sheets: [] };
  }

  const filled = (await readWorkbook(bytes)).filter(({ rows }) => rows.flat().some(Boolean));
  if (filled.length === 0) throw new Refusal(422, 'rosterEmpty');
  const sheets = filled.map(({ name }) => name);
  const sheet = filled.find(({ name }) => name === (chosenSheet ?? name));
  const params = { sheets: sheets.map((name) => `“${name}”`).join(', ') };
  if (!sheet) throw new Refusal(422, 'rosterNoSuchSheet', { params });
  const isClear = chosenSheet !== undefined || sheets.length === 1;
  const doubt = isClear ? undefined : new Refusal(422, 'rosterWhichSheet', { params });
  return { text: textOf(sheet), sheets, doubt };
}
