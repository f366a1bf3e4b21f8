// A program: it reads a workbook from standard input, and prints its sheets as JSON.
import { buffer } from 'node:stream/consumers';
import readWorkbook from 'read-excel-file/universal';
import yauzl from 'yauzl';

/** The limit on this process's heap does not count unpacked bytes. */
const MAX_UNPACKED_BYTES = 16 * 1024 * 1024;

/** @param {unknown} value */
function textOf(value) {
  if (value instanceof Date) return value.toISOString().replace('T00:00:00.000Z', '');
  return String(value ?? '').replace(/[\r\n]+/g, ' ');
}

const bytes = await buffer(process.stdin);
const zip = await yauzl.fromBufferPromise(bytes);
let unpacked = 0;
for await (const entry of zip.eachEntry()) unpacked += entry.uncompressedSize;
if (unpacked > MAX_UNPACKED_BYTES) throw new Error('The workbook is too large');

// A student number of 17 digits would not survive as a JavaScript number.
const sheets = await readWorkbook(new Blob([bytes]), { parseNumber: (digits) => digits });
const plain = sheets.map(({ sheet, data }) => ({
  name: sheet,
  rows: data.map((row) => row.map(textOf)),
}));
process.stdout.write(JSON.stringify(plain));
