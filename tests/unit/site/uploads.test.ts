import { open, writeFile } from 'node:fs/promises';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { formatInput, parseInput } from '@/judge/contract/input/text-form';
import { isRefusal } from '@/lib/base/refusal';
import { translateRefusal } from '@/lib/base/translate-refusal';
import { translateRemarks } from '@/lib/i18n/translate';
import { readProblemFolder } from '@/lib/problems/folder';
import { jsonCases } from '@/lib/uploads/json-cases';
import { readTests } from '@/lib/uploads/read-tests';
import { readSettingsFile } from '@/lib/uploads/settings-file';
import { HANGUL, inCp949, SAVED_ON_WINDOWS } from '../../support/encodings';
import { tempFolder } from '../../support/folders';
import { SPECS } from '../../support/specs';
import { zipOf } from '../../support/zips';

const [paper, blocks] = ['colored-paper', 'friends-4-block'].map(
  (slug) => readProblemFolder(`problems/${slug}`).rules,
);
const MB = 1024 * 1024;

/** A file's tests and warnings, or why it is refused. */
async function read(name, content, rules = paper) {
  const file = path.join(tempFolder(), 'upload');
  await writeFile(file, content);
  const handle = await open(file);
  try {
    const source = await readTests({ name, size: Buffer.byteLength(content), handle }, rules);
    const tests = [];
    for await (const given of source.tests) tests.push(given);
    expect(tests).toHaveLength(source.total);
    return { tests, warnings: translateRemarks(source.warnings, 'en') };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { status: error.status, refusal: translateRefusal(error, 'en') };
  } finally {
    await handle.close();
  }
}

/** Each file holds its own name. */
const zipNamed = (names) => zipOf(Object.fromEntries(names.map((name) => [name, name])));

describe('a zip', () => {
  test.for([
    ['2.in', '2.out', '10.in', '10.ans'],
    ['a/b/T2.IN', 'a/b/t2.Out', 'a/b/t10.in', 'a/b/T10.ANS'],
    ['input2.txt', 'output2.txt', 'Input10.TXT', 'OUTPUT10.txt'],
    ['input/2.txt', 'output/2.txt', 'input/10.txt', 'output/10.txt'],
    ['input/input02.txt', 'output/output02.txt', 'input/input10.txt', 'output/output10.txt'],
    ['tests/02', 'tests/02.a', 'tests/10', 'tests/10.a'],
    ['2/input.txt', '2/output.txt', '10/input.txt', '10/output.txt'],
    ['2.in.txt', '2.out.txt', 'big_input.txt', 'big_output.txt'],
    ['input2.in', 'output2.out', 'insert.in', 'insert.out'],
    ['test2.txt', 'result2.txt', 'Test10.txt', 'Result10.txt'],
    ['case_2.in', 'answer_2.txt', 'case_10.in', 'answer_10.txt'],
    ['tests/2.txt', 'tests/2.sol', 'tests/test10.txt', 'tests/output10.txt'],
    ['tests/test2.txt', 'results/result2.txt', 'tests/test10.txt', 'results/result10.txt'],
    ['a.txt', 'a.ans', 'outer.in', 'outer.out'],
  ])('pairs %s with %s, before %s with %s', async (names) => {
    const { tests, warnings } = await read('t.zip', zipNamed(names.toReversed()));
    expect(tests.flatMap(({ input, expected }) => [input, expected])).toEqual(names);
    expect(warnings).toEqual([]);
  });

  test.for([
    [
      ['1.in', '3.in'],
      ['README.md', 'notes.txt', '7.out', 'gen.py'],
    ],
    [
      ['1.txt', '3.txt'],
      ['readme.txt', 'notes.txt'],
    ],
    [
      ['large.txt', 'small.txt'],
      ['README.txt', '.git/HEAD'],
    ],
  ])('takes the inputs %j alone, and names %j', async ([inputs, others]) => {
    const litter = ['__MACOSX/1.in', '._1.in', 'a/.DS_Store'];
    const { tests, warnings } = await read('t.zip', zipNamed([...litter, ...others, ...inputs]));
    expect(tests).toMatchObject(inputs.map((input) => ({ input, expected: undefined })));
    expect(warnings.map((warning) => warning.split(' ')[0])).toEqual(others);
  });

  test('reads names in CP949, decomposed or with backslashes, and text in UTF-16', async () => {
    const { tests } = await read(
      't.zip',
      zipOf([
        { name: inCp949(`top\\${HANGUL}.in`), content: Buffer.from('\ufeff1\n', 'utf16le') },
        { name: `top/${HANGUL}.out`.normalize('NFD'), content: inCp949(HANGUL) },
      ]),
    );
    expect(tests).toMatchObject([{ name: HANGUL, input: '1\n', expected: HANGUL }]);
  });

  test.for([
    ...SAVED_ON_WINDOWS,
    { text: 'über', encoding: 'cp437', bytes: Buffer.from('81626572', 'hex') },
    { text: 'Conceição', encoding: 'cp850', bytes: Buffer.from('436f6e63656987c66f', 'hex') },
  ])('reads the name $text in $encoding', async ({ text, bytes }) => {
    const name = Buffer.concat([bytes, Buffer.from('.in')]);
    expect((await read('t.zip', zipOf([{ name, content: '1' }]))).tests).toMatchObject([
      { name: text },
    ]);
  });

  test('names the cause where an encoding cannot be told', async () => {
    const bytes = Buffer.from('cff0e8e2e5f22c20ece8f0', 'hex');
    const refusalOf = async (name, content) => (await read(name, content)).refusal;
    expect(await refusalOf('t.zip', zipOf([{ name: bytes, content: '1' }]))).toContain(
      'The names in t.zip are not in UTF-8',
    );
    expect(await refusalOf('t.zip', zipOf({ '1.in': bytes }))).toContain('1.in is not in UTF-8');
    expect(await refusalOf('t.txt', bytes)).toContain('t.txt is not in UTF-8');
  });

  test('says when inputs come in twos, as if one were the other’s answer', async () => {
    const { warnings } = await read('t.zip', zipNamed(['q1.txt', 'r1.txt', 'q2.txt', 'r2.txt']));
    expect(warnings).toEqual([
      expect.stringContaining('q1.txt and r1.txt were both taken as inputs'),
    ]);
  });

  test('shows what is in a sample folder, unless everything is', async () => {
    const samples = async (names) =>
      (await read('t.zip', zipNamed(names))).tests.map(({ sample }) => sample);
    expect(await samples(['data/sample/1.in', 'data/secret/1.in'])).toEqual([true, false]);
    expect(await samples(['sample/1.in', 'sample/2.in'])).toEqual([false, false]);
  });

  test('follows links only within itself', async () => {
    const link = (name, content) => ({ name, content, isLink: true });
    const { tests, warnings } = await read(
      't.zip',
      zipOf([
        { name: 'a/1.in', content: 'one' },
        link('b', 'a'),
        link('c/2.in', '../b/1.in'),
        link('3.in', import.meta.filename),
        link('4.in', '../../4.in'),
        link('5.in', '5.in'),
      ]),
    );
    expect(tests).toMatchObject(['a/1', 'b/1', 'c/2'].map((name) => ({ name, input: 'one' })));
    expect(warnings.map((warning) => warning.split(' ')[0])).toEqual(['3.in', '4.in', '5.in']);
  });

  const claiming = (claims, count = 1) =>
    zipOf(Array.from({ length: count }, (_, at) => ({ name: `${at}.in`, content: '1 2', claims })));

  test.for([
    ['a large test', claiming({ size: 33 * MB }), 413, '0.in: a test can be at most 32 MB'],
    ['a bomb', claiming({ size: 30 * MB }, 40), 413, 'at most 1 GB'],
    ['a size that lies', claiming({ size: 1 }), 422, '0.in cannot be unpacked'],
    ['a wrong checksum', claiming({ crc: 1 }), 422, '0.in cannot be unpacked'],
    ['a password', claiming({ flags: 1 }), 422, '0.in is encrypted'],
    ['too many tests', claiming({}, 2001), 422, 'at most 2,000 tests'],
    ['half of itself', claiming({}).subarray(0, 50), 422, 't.zip cannot be unpacked'],
    ['no inputs', zipNamed(['1.out']), 422, 't.zip holds no inputs'],
    ['a binary input', zipOf({ '1.in': 'ab\0' }), 422, '1.in is not text'],
    ['rival inputs', zipNamed(['1.in', 'input1.txt', '1.out']), 422, '1.in and input1.txt'],
  ])('is refused for %s', async ([, zip, status, words]) => {
    expect(await read('t.zip', zip)).toEqual({ status, refusal: expect.stringContaining(words) });
  });
});

const TWO = [
  { input: '1,2\n3', expected: 'a "b"', name: HANGUL, sample: true },
  { input: '4', expected: undefined, name: '', sample: false },
];
const CSV = `input,expected,name,sample\n"1,2\n3","a ""b""",${HANGUL},TRUE\n4,,,\n`;
const TSV = `Input\tExpected\tName\tSample\n"1,2\n3"\ta "b"\t${HANGUL}\t1\n4`;

test.for([
  ['t.json', `\ufeff${JSON.stringify(TWO, null, 2).replaceAll('\n', '\r\n')}`],
  ['t.JSONL', `${JSON.stringify(TWO[0])}\n\n{"Input": 4, "expected": null,}`],
  ['t.csv', CSV],
  ['t.csv', inCp949(CSV.replaceAll('\n', '\r\n'))],
  [
    't.csv',
    `Input;;;;\n;;;;\n;NAME; Input ;Output;sample\n;${HANGUL};"1,2\n3";"a ""b""";yes\n;;;;\n;;4;;no`,
  ],
  ['t.tsv', TSV],
  ['t.txt', Buffer.from(`\ufeff${TSV}`, 'utf16le')],
])('%s gives its tests (%#)', async ([name, content]) => {
  expect(await read(name, content)).toMatchObject({ tests: TWO, warnings: [] });
});

test.for([
  ['a.txt', '2\n0 1\n', '2\n0 1\n'],
  ['a.json', '[[1,2],[3,4]]', '[[1,2],[3,4]]'],
  ['a.csv', 'input\n2, 2, ["AB","CD"]', '2, 2, ["AB","CD"]'],
  ['a.json', '[{"input": [9007199254740993, "}"]}]', '9007199254740993, "}"'],
])('%s with %j is one input', async ([name, content, input]) => {
  expect((await read(name, content, blocks)).tests).toMatchObject([{ input }]);
});

test('a field that is not read is named', async () => {
  const { warnings } = await read('t.csv', 'input,expceted\n1,2');
  expect(warnings).toEqual([expect.stringContaining('ignored: expceted')]);
});

test.for([
  ['t.json', '[\n{"input": "1"},\n{"name": "x"}\n]', 't.json:3: this test has no “input”'],
  ['t.json', '[{"input": "1"},\n{"input": "2"', 't.json:2: the file ends'],
  ['t.json', '[{"input": "1"},\n7]', 't.json:2: “7]” is not valid JSON'],
  ['t.jsonl', '{"input": "1"}\n{input: "2"}', 't.jsonl:2: “input: "2"” is not valid JSON'],
  ['t.jsonl', '{"input": "1\n2"}', 't.jsonl:1: a string is not closed'],
  ['t.jsonl', '{"input": [1]}', 't.jsonl:1: “input” must be a string'],
  ['t.jsonl', '{"input": "1"}\n'.repeat(2001), 'at most 2,000 tests'],
  ['t.json', '[]', 't.json holds no tests'],
  ['t.csv', 'input,sample\n"1\n2",true\n\n3,maybe', 't.csv:5: “sample” is “maybe”'],
  ['t.csv', 'input,name\n[1,2],x', 't.csv:2: the row has 3 cells, but the header has 2'],
  ['t.csv', 'input,name\n1,a\n"2,b\n3,c', 't.csv:3: a quotation mark is never closed'],
  ['t.csv', 'input,output,answer\n1,2,3', 't.csv:2: “expected” is given twice'],
  ['t.csv', '1,2\n3,4', 't.csv has no header row'],
  ['t.xlsx', zipNamed(['1']), 'save it as CSV'],
  ['t.png', Buffer.from('89504e470d0a1a0a0000', 'hex'), 'neither a zip nor text'],
  ['t.txt', '', 't.txt holds no tests'],
])('%s is refused (%#)', async ([name, content, words]) => {
  expect((await read(name, content)).refusal).toContain(words);
});

test('a character or a line end may lie across two pieces of a large file', async () => {
  for (const padding of [0, 1, 2, 3, 4]) {
    const input = 'x'.repeat(padding) + '가\r\n'.repeat(60_000);
    const { tests } = await read('t.csv', `input,name\r\n"${input}",a`);
    expect(tests[0].input === input.replaceAll('\r', '')).toBe(true);
  }
});

test.for(['\n', '\r\n', '\r'])('settings are read with the line end %j', async (end) => {
  const bytes = Buffer.from(['limits:', '  memory: 256', ''].join(end));
  const file = { path: 'problem.yaml', size: bytes.length, read: async () => bytes };
  expect(await readSettingsFile(file, z.unknown())).toEqual({ limits: { memory: 256 } });
});

describe('properties', () => {
  const text = fc.string({ unit: fc.constantFrom(...'1a가 \n\t,;|"\\[]{}:'), maxLength: 12 });
  const filled = text.filter((value) => value.trim() !== '');
  const cases = fc.array(
    fc.record({ input: filled, expected: filled }, { noNullPrototype: true }),
    {
      minLength: 1,
      maxLength: 4,
    },
  );

  test('JSON gives the same cases however it is laid out and cut into pieces', () =>
    fc.assert(
      fc.asyncProperty(
        cases,
        fc.nat(2),
        fc.integer({ min: 1, max: 9 }),
        async (given, indent, size) => {
          const pieces = JSON.stringify(given, null, indent).match(
            new RegExp(`[^]{1,${size}}`, 'g'),
          );
          const found = [];
          for await (const { fields } of jsonCases('t.json', pieces, paper)) found.push(fields);
          expect(found).toEqual(given);
        },
      ),
    ));

  test('a table gives back its cells under any delimiter', () =>
    fc.assert(
      fc.asyncProperty(cases, fc.constantFrom(...',;\t'), async (given, delimiter) => {
        const quote = (cell) =>
          /["\n]/.test(cell) || cell.includes(delimiter) ? `"${cell.replaceAll('"', '""')}"` : cell;
        const rows = [
          ['input', 'expected'],
          ...given.map(({ input, expected }) => [input, expected]),
        ];
        const table = rows.map((row) => row.map(quote).join(delimiter)).join('\r\n');
        expect((await read('t.csv', table)).tests).toMatchObject(given);
      }),
    ));

  test('a damaged file is read or refused, and a zip never gives other data', () => {
    const files = fc.constantFrom(
      ['t.zip', zipOf({ '1.in': 'the input' })],
      ['t.csv', Buffer.from(CSV)],
      ['t.json', Buffer.from(JSON.stringify(TWO))],
    );
    return fc.assert(
      fc.asyncProperty(files, fc.nat(), fc.nat(255), async ([name, bytes], place, byte) => {
        const damaged = Buffer.from(bytes);
        damaged[place % bytes.length] = byte;
        const { tests, refusal } = await read(name, damaged);
        if (!tests) expect(refusal).toMatch(/\w{3}/);
        else if (name === 't.zip') expect(tests).toMatchObject([{ input: 'the input' }]);
      }),
      { numRuns: 300 },
    );
  });
});

describe('comments in JSON', () => {
  const cases = '[{"input": "#.# // /* 1" /* a, } */}, // "b"\n # c\n{"input": "2"}] // end';

  test.for(['// tests\n', '/* two\n * lines **/', '# tests\n', `// ${'long '.repeat(30_000)}\n`])(
    'are skipped, also at the start (%#)',
    async (comment) => {
      expect((await read('t.json', comment + cases)).tests).toMatchObject([
        { input: '#.# // /* 1' },
        { input: '2', origin: `t.json:${comment.includes('\n') ? 4 : 3}` },
      ]);
    },
  );

  test.for([`My tests:\n${cases}`, '[{"input": "1"}] /* {"input": "2"}', '[{"input": 1/2}]'])(
    '%j is refused, not taken for one input',
    async (text) => expect((await read('t.json', text)).refusal).toContain('t.json:1'),
  );
});

test('a table’s rows keep their line numbers among 200,000 blank lines', async () => {
  const blank = '\n'.repeat(100_000);
  const { tests } = await read('t.csv', `\ninput,name\n${blank}"1\n\n2",a\n ,\n${blank}3,b\n`);
  expect(tests.map(({ origin }) => origin)).toEqual(['t.csv:100003', 't.csv:200007']);
});

test.for(SAVED_ON_WINDOWS)(
  '$text is read from $encoding late in a table',
  async ({ text, bytes }) => {
    const file = Buffer.concat([Buffer.from(`input,name\n1${' '.repeat(65_522)},`), bytes]);
    expect((await read('t.csv', file)).tests).toMatchObject([{ name: text }]);
  },
);

test('a space after each comma is dropped only where the header has it too', async () => {
  const rows = 'a, "1, 2", 3\nb,4,5\n';
  expect((await read('t.csv', `name, input, expected\n${rows}`)).tests).toMatchObject([
    { input: '1, 2', expected: '3' },
    { input: '4', expected: '5' },
  ]);
  expect((await read('t.csv', 'name,input\na, *\n')).tests).toMatchObject([{ input: ' *' }]);
});

test.for([
  ['calls', '[["LRUCache", "put", "get"], [[2], [1, 7], [1]]]'],
  ['callsWithNoParameters', '[["Trie", "insert", "words"], [[], ["ab"], []]]'],
  ['tree', '[3, 9, 20, null, null, 15, 7, null]'],
  ['list', '[[1, 2, 3], 3]'],
  ['sortedLists', '[[1, 4], [], [-2]]'],
  ['characters', '[[["0", "1"], ["1", "1"]], "x"]'],
])('an input of %s can be a JSON value', async ([name, value]) => {
  const { rules, example } = SPECS[name];
  const { tests } = await read('tests.json', `[{"input": ${value}}]`, rules);
  expect(formatInput(parseInput(tests[0].input, rules), rules)).toBe(example);
});
