import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { readRoster } from '@/lib/accounts/roster';
import { writeCsv } from '@/lib/files/csv';
import { HANGUL, inCp949 } from '../../support/encodings';

const pairsOf = (file) =>
  readRoster(Buffer.from(file)).map(({ name, password }) => [name, password]);

describe('a class list', () => {
  const plain = `${HANGUL},open sesame\n007\n`;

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
    ['with headings', `User name,Password\n${plain}`],
    ['with other columns', `번호,비밀번호,이름,아이디\n1,open sesame,김 네모,${HANGUL}\n2,,박,007`],
    ['with a title', `Class 3, spring\n\nname\tpassword\n${plain.replace(',', '\t')}`],
    [
      'as it is downloaded',
      writeCsv([
        ['이름', '비밀번호'],
        [HANGUL, 'open sesame'],
        ['007', null],
      ]),
    ],
  ])('reads the same %s', (_form, file) => {
    expect(pairsOf(file)).toEqual([
      [HANGUL, 'open sesame'],
      ['007', ''],
    ]);
  });

  test('keeps the signs in a password', () => {
    expect(pairsOf('kim\ta,b;c"d efg\nlee\t"x\ty ""z"""')).toEqual([
      ['kim', 'a,b;c"d efg'],
      ['lee', 'x\ty "z"'],
    ]);
  });

  test('counts lines as an editor does', () => {
    const entries = readRoster(Buffer.from('name,note\n\nkim,"two\nlines"\n\nlee'));
    expect(entries.map(({ line }) => line)).toEqual([3, 6]);
  });

  test.each([
    ['rosterEmpty', undefined, ' \n,\n'],
    ['rosterEmpty', undefined, 'name,password\n'],
    ['rosterNotText', undefined, 'PK\x03\x04\x14\0\0\0'],
    ['rosterQuote', 2, 'kim\nlee,"open\npark\n'],
    ['rosterColumns', 2, 'kim\nlee,pass,word\n'],
    ['rosterColumns', 2, 'name,password\nlee,pass,word\n'],
    ['rosterAboveHeadings', 1, 'kim\nname\nlee\n'],
    ['rosterNoNameHeading', 1, '학번,비밀번호\n2024,open sesame\n'],
    ['rosterTooLong', undefined, 'kim\n'.repeat(501)],
  ])('is refused with %s at line %s', async (key, line, file) => {
    const refusal = await Promise.resolve(file)
      .then(pairsOf)
      .catch((error) => error);
    expect([refusal.key, refusal.details.params?.line]).toEqual([key, line]);
  });
});

describe('a CSV file', () => {
  test('has a byte order mark, CRLF and bare numbers', () => {
    expect(writeCsv([['이름', -3, null], ['a,"b"']])).toBe('\uFEFF이름,-3,\r\n"a,""b"""\r\n');
  });

  test.each([
    ['007', '="007"'],
    ['1e5', '="1e5"'],
    ['3-1', '="3-1"'],
    ['March1', '="March1"'],
    ['TRUE', '="TRUE"'],
    ['=1+1', "'=1+1"],
    ['@sum(1)', "'@sum(1)"],
    ['1"&A1&"', '1"&A1&"'],
    ['mark', 'mark'],
    ['two\nlines', 'two\nlines'],
  ])('keeps %j as text', (text, cell) => {
    expect(parse(writeCsv([[text]]), { bom: true })).toEqual([[cell]]);
  });
});
