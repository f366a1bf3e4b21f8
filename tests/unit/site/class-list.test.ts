import { describe, expect, test } from 'vitest';
import { findLayout } from '@/lib/accounts/class-list/layout';
import { entriesOf } from '@/lib/accounts/class-list/read';
import { readRows } from '@/lib/accounts/class-list/rows';
import { readSource } from '@/lib/accounts/class-list/source';
import { writeCsv } from '@/lib/files/csv';
import { readWorkbook } from '@/lib/files/workbook';
import { HANGUL, inCp949 } from '../../support/encodings';
import { workbookOf } from '../../support/workbooks';

async function read(file, chosen = {}) {
  const source = await readSource({ readWorkbook }, Buffer.from(await file), chosen.sheet);
  const layout = findLayout(readRows(source.text), chosen);
  const entries = entriesOf(layout);
  return {
    doubt: (source.doubt ?? layout.doubt)?.key,
    pairs: entries.map(({ name, password }) => [name, password]),
    lines: entries.map(({ line }) => line),
  };
}

const BOTH = { columns: ['name', 'password'] };
const clear = (...pairs) => ({ doubt: undefined, pairs });

describe('a class list', () => {
  const plain = `${HANGUL},open sesame\n007\n`;
  const theTwo = clear([HANGUL, 'open sesame'], ['007', '']);

  test.each([
    ['plain', plain],
    ['with a byte order mark and CRLF', `\uFEFF${plain.replaceAll('\n', '\r\n')}`],
    ['in CP949', inCp949(plain)],
    [
      'as Excel’s Unicode text',
      Buffer.from(`\uFEFF${HANGUL}\topen sesame\r\n007\t\r\n`, 'utf16le'),
    ],
    ['with spaces and empty rows', `\n ${HANGUL} , open sesame \n,,\n\n007,,`],
    ['with semicolons and quotes', `sep=;\n"${HANGUL}";"open sesame"\n"007";""`],
    ['with a space before a quote', `${HANGUL}, "open sesame"\n007`],
  ])('with its columns chosen reads the same %s', async (_form, file) => {
    expect(await read(file, BOTH)).toMatchObject(theTwo);
  });

  test.each([
    ['plain', `User name,Password\n${plain}`],
    ['of an initial password', `Student ID*,Initial Password (8+)\n${plain}`],
    ['of student numbers', `학번,초기 비밀번호\n${plain}`],
    ['among others', `번호,비밀번호,이름,아이디\n1,open sesame,김 네모,${HANGUL}\n2,,박,007`],
    ['below a title', `Class 3, spring\n\nname\tpassword\n${plain.replace(',', '\t')}`],
    ['that are repeated', `name,pw\n${plain.replace('\n', '\nname,pw\n')}`],
    [
      'as it is downloaded',
      writeCsv([
        ['이름', '비밀번호'],
        [HANGUL, 'open sesame'],
        ['007', null],
      ]),
    ],
    [
      'in a workbook',
      workbookOf({
        Empty: [],
        A: [['Class 3'], [], ['id', 'pw'], [HANGUL, 'open sesame'], ['007']],
      }),
    ],
  ])('is read by its headings: %s', async (_form, file) => {
    expect(await read(file)).toMatchObject(theTwo);
  });

  test.each(['학번', 'id', 'ID', 'Student No.', 'Nome'])(
    'has no account named %s',
    async (heading) => {
      expect(await read(`${heading}\n2024001`)).toMatchObject(clear(['2024001', '']));
    },
  );

  test('takes no password from a column that is headed otherwise', async () => {
    expect(await read('name,email\nkim,kim@example.org')).toMatchObject(clear(['kim', '']));
  });

  test.each([
    ['rosterNoHeadings', 'Anderson, Christopher', 'Anderson'],
    ['rosterNoHeadings', 'kim,kim@example.org', 'kim'],
    ['rosterNoHeadings', '1,kim\n2,lee', 'kim'],
    ['rosterNoNameHeading', 'Pupil,Email\nkim,kim@example.org', 'kim'],
    ['rosterWhichName', 'First name,Last name\nChris,Anderson', 'Chris.Anderson'],
    ['rosterWhichName', '학번,이름\n2024001,김민수\n2024002,김민수', '2024001'],
    ['rosterWhichName', '성,이름\n김,민수', '민수'],
    ['rosterWhichPassword', 'name,Password hint\nkim,my first school', 'kim'],
    ['rosterWhichPassword', 'name,password,New password\nkim,open sesame,shut sesame', 'kim'],
    ['rosterAboveHeadings', 'kim\nname\nlee', 'lee'],
    ['rosterTotal', 'name,score\nkim,3\nTotal,3', 'kim'],
    ['rosterWhichSheet', workbookOf({ A: [['kim']], B: [['lee']] }), 'kim'],
  ])('is in doubt (%s), and guesses no password: %j', async (key, file, name) => {
    const { doubt, pairs } = await read(file);
    expect([doubt, pairs[0]]).toEqual([key, [name, '']]);
  });

  test('follows what was chosen', async () => {
    expect(await read('Anderson, Chris', { columns: ['name', 'name'] })).toMatchObject(
      clear(['Anderson.Chris', '']),
    );
    expect(await read('id\nlee', { headings: 0 })).toMatchObject(clear(['id', ''], ['lee', '']));
    expect(await read('Spring\nPupil\nlee', { headings: 2, columns: ['name'] })).toMatchObject(
      clear(['lee', '']),
    );
    const workbook = workbookOf({ A: [['kim']], B: [[20240001000000017n]] });
    expect(await read(workbook, { sheet: 'B' })).toMatchObject(clear(['20240001000000017', '']));
    expect((await read('lee,open,sesame', BOTH)).doubt).toBe('rosterFewColumns');
  });

  test('keeps the signs in a password', async () => {
    expect(await read('kim\ta,b;c"d efg\nlee\t"x\ty ""z"""', BOTH)).toMatchObject(
      clear(['kim', 'a,b;c"d efg'], ['lee', 'x\ty "z"']),
    );
  });

  test('counts lines as an editor does, however many are empty', async () => {
    const { lines } = await read(
      `name,note\n\nkim,"two\n\nlines\n"\n${',\n\n'.repeat(100_000)}lee`,
    );
    expect(lines).toEqual([3, 200_007]);
  });

  const farCorner = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
  test.each([
    ['rosterEmpty', undefined, ' \n,\n'],
    ['rosterEmpty', undefined, 'name,password\n'],
    ['rosterNotText', undefined, '\x89PNG\r\n\x1a\n\0\0\0\0'],
    ['rosterQuote', 3, 'kim\n\nlee,"open\npark\n'],
    ['rosterTooLong', undefined, 'kim\n'.repeat(501)],
    ['rosterTooLong', undefined, 'a\nb,c\n'.repeat(80_000)],
    ['rosterTooWide', 1, 'kim,'.repeat(100_000)],
    ['rosterWorkbook', undefined, 'PK\x03\x04\x14\0\0\0'],
    ['rosterWorkbook', undefined, Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['rosterWorkbook', undefined, workbookOf({ A: farCorner })],
    ['rosterWorkbook', undefined, workbookOf({ A: ' '.repeat(17 * 1024 * 1024) })],
  ])('is refused with %s at line %s', { timeout: 30_000 }, async (key, line, file) => {
    const refusal = await read(file).catch((error) => error);
    expect([refusal.key, refusal.details.params?.line]).toEqual([key, line]);
  });
});
