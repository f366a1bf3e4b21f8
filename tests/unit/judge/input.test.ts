import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatInput, parseInput } from '@/judge/contract/input/text-form';
import { InvalidText } from '@/judge/contract/note';
import { rulesSchema } from '@/judge/contract/rules-schema';
import { translateIssue } from '@/lib/base/issues';
import { translateNote } from '@/lib/i18n/translate';
import { readProblemFolder } from '@/lib/problems/folder';
import { ANY_LENGTH, task } from '../../integration/judge/table/tasks';

const [rotate, paper, blocks, quadtree] = [
  'rotate-image',
  'colored-paper',
  'friends-4-block',
  'decompression',
].map((slug) => readProblemFolder(`problems/${slug}`).rules);

function read(text, rules) {
  try {
    return formatInput(parseInput(text, rules), rules);
  } catch (error) {
    if (error instanceof InvalidText) return translateNote(error.note, 'en');
    throw error;
  }
}

test.for([
  '\ufeff2\r\n2\r\n["AB","CD"]\r\n',
  '2, 2, ["AB", "CD"]',
  "\n\n2\t\n2\u00a0\n[\n  'AB',\u200b\n  “CD”,\n]\n",
  'let m = 2;\nlet n = 2;\nconst board = ["AB","CD"];',
  'board = ["AB","CD"], n = 2, m = 2',
])('arguments typed as %j are read', (text) => {
  expect(read(text, blocks)).toBe('2\n2\n["AB","CD"]');
});

test('stdin is made canonical', () => {
  expect(read('\ufeff\r\n2 \r\n0\t1\r\n\r\n1\u00a0 0', paper)).toBe('2\n0 1\n1 0\n');
});

test.for([
  ['2\n0 1\n1', paper, 'Line 3: In paper, row 2 has 1 cell, expected 2.'],
  ['3\n0', paper, 'Line 1: N is 3, but must be a power of two.'],
  ['2\n0 1\n1 2', paper, 'Line 3: paper[1][1] is 2, but must be from 0 to 1.'],
  ['2\n0 1\n1 0\n5', paper, 'Line 4: “5” is more than the input should have here.'],
  ['[[1001]]', rotate, 'Line 1: matrix[0][0] is 1001, but must be from -1000 to 1000.'],
  ['[[1.5]]', rotate, 'Line 1: matrix[0][0] must be int, but is float.'],
  ['[]', rotate, 'Line 1: matrix has length 0, but it must be from 1 to 20.'],
  [
    '[[0,0,0],[0,0,0],[0,0,0]]',
    quadtree,
    'Line 1: image has length 3, but it must be a power of two.',
  ],
  [
    '2\n2\n["AB","cD"]',
    blocks,
    'Line 3: board[1] contains "c", which is not in ABCDEFGHIJKLMNOPQRSTUVWXYZ.',
  ],
  ['2\n2', blocks, 'Expected 3 values, one a line: m, n, board.'],
])('%j is refused with its place and rule', ([text, rules, message]) => {
  expect(read(text, rules)).toBe(message);
});

test('any text is read or refused, and what is read reads the same again', () => {
  const pieces = fc.constantFrom(
    ...'[],"\' \n=;-.e\\'.split(''),
    '0',
    '1',
    '2',
    'AB',
    'm',
    '[[1]]',
    '\0',
  );
  fc.assert(
    fc.property(
      fc.string({ unit: pieces, maxLength: 12 }),
      fc.constantFrom(rotate, paper, blocks),
      (text, rules) => {
        const result = read(text, rules);
        if (!/[a-z]{3}/.test(result)) expect(read(result, rules)).toBe(result);
      },
    ),
    { numRuns: 2000 },
  );
});

test('values of every kind survive their text form', () => {
  const { rules } = task(
    { mode: 'function', name: 'f', returns: 'int' },
    [
      { name: 'big', type: 'long' },
      { name: 'real', type: 'float' },
      { name: 'words', type: 'string[]', size: [ANY_LENGTH] },
    ],
    [],
  );
  const word = fc.string({ unit: 'binary' }).filter((text) => !text.includes('\0'));
  fc.assert(
    fc.property(
      fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n),
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      fc.array(word, { maxLength: 10 }),
      (big, real, words) => {
        const [readBig, readReal, readWords] = parseInput(
          formatInput([big, real, words], rules),
          rules,
        );
        expect([BigInt(readBig), Number(readReal) + 0, readWords]).toEqual([big, real + 0, words]);
      },
    ),
  );
});

test.for([
  [{ name: 'list', type: 'int[]' }, 'type', /list needs one size for each level/],
  [{ name: 'list', type: 'int[]', size: ['count'] }, 'size.0', /count, a size of list, is neither/],
  [{ name: 'list', type: 'int[]', size: [{ min: 1, max: 2 }] }, 'size.0', /earlier int parameter/],
  [{ name: 'n', type: 'int', alphabet: 'ab' }, 'type', /no string/],
  [{ name: 'n', type: 'int', min: 2, max: 1 }, 'min', /least value above/],
  [{ name: 'n', type: 'int', sameLine: true }, 'sameLine', /share a line/],
])('the parameter %j contradicts itself at %s', ([parameter, field, message]) => {
  const [issue] = rulesSchema.safeParse({
    ...blocks,
    call: { mode: 'stdin' },
    input: { parameters: [parameter] },
  }).error.issues;
  expect(issue.path.join('.')).toBe(`input.parameters.0.${field}`);
  expect(translateIssue(issue, 'en')).toMatch(message);
  expect(translateIssue(issue, 'ko')).toMatch(new RegExp(`${parameter.name}.*[가-힣]`));
});
