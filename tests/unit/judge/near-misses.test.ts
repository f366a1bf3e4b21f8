import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compareAnswers } from '@/judge/checkers/compare';
import { rule } from '@/judge/contract/verdict';
import { findNearMiss, LONGEST_EXAMINED, MOST_CHECKER_RUNS } from '@/judge/execution/near-misses';
import { redact } from '@/judge/execution/redact';
import { translateNote } from '@/lib/i18n/translate';
import { rulesOf, stdinOf } from '../../support/specs';

const TOKENS = { rule: 'tokens', caseSensitive: true };
const LINES = { rule: 'lines' };
const STRICT = { ...TOKENS, spaceSensitive: true };
const CLOSE = { ...TOKENS, absoluteTolerance: 1e-6 };
const ANY = { min: 0, max: 9 };
const CHECKED = { ...stdinOf([]), comparison: { rule: 'checker', flags: [] } };

async function noteOn(attempt) {
  const { actual, expected, rules } = attempt;
  const accepts = (text) => compareAnswers(text, expected, rules).verdict === 'AC';
  expect(accepts(actual), 'The answer must be wrong to begin with').toBe(false);
  const note = await findNearMiss({ input: '', printed: '', ...attempt }, accepts);
  for (const locale of note ? ['en', 'ko'] : [])
    expect(translateNote(note, locale)).not.toMatch(/nearMiss\.|\p{Cc}/u);
  return note && { kind: note.key.replace('nearMiss.', ''), ...note.params };
}

function onOutput(actual, expected, comparison = TOKENS, input = '') {
  return noteOn({ actual, expected, input, rules: { ...stdinOf([]), comparison } });
}

describe('output', () => {
  test.each([
    ['Enter n: 6\n', '6\n', { kind: 'prompt', text: 'Enter n:', more: 0 }],
    ['Enter n:6', '6\n', { kind: 'prompt' }],
    ['Enter 3 numbers:\n3\n', '3\n', { kind: 'prompt', text: 'Enter 3 numbers:' }],
    ['Enter number 1: Enter number 2: 2\n', '2\n', { kind: 'prompt' }],
    ['수를 입력하세요: 6\n', '6\n', { kind: 'prompt' }],
    ['Enter a line\nhello there\n', 'hello there\n', { kind: 'prompt' }],
    ['Word? yes\n', 'yes\n', { kind: 'prompt' }],
    ['Enter n: min: 1, max: 3\n', 'min: 1, max: 3\n', { kind: 'prompt', text: 'Enter n:' }],
    ['Enter n:   1\n1 2 1\n', '  1\n1 2 1\n', { kind: 'prompt' }, LINES],
    ['Enter n: 0.33333333\n', '0.333333\n', { kind: 'prompt' }, CLOSE],
    ['i=0\ni=1\n1\n', '1\n', { kind: 'extraLines', text: 'i=0', more: 1 }],
    ['1\ndebug 7\n2\n', '1\n2\n', { kind: 'extraLines', text: 'debug 7' }, LINES],
    ['input: 5\n120\n', '120\n', { kind: 'extraLines' }],
    ['[1, -2]\n-1\n', '-1\n', { kind: 'extraLines', text: '[1, -2]' }],
    ['17\nno\n', 'no\n', { kind: 'extraLines', text: '17' }],
    ['The sum of 1 and 2 is 3.\n', '3\n', { kind: 'label', more: 1 }],
    ['max = -3\n', '-3\n', { kind: 'label', text: 'max =' }, LINES],
    ['Numbers:\nThe largest is 3\n', '3\n', { kind: 'label', text: 'Numbers:', more: 1 }],
    ['Insira 3 numeros.\nO maior: 3\n', '3\n', { kind: 'label', more: 1 }],
    ['Case #1: 5\nCase #2: 7\n', '5\n7\n', { kind: 'label', text: 'Case #1:', more: 1 }],
    ['4 divisors\n', '4\n', { kind: 'label', text: 'divisors' }],
    ['4/n', '4\n', { kind: 'label', text: '/n' }],
    ['Answer: yes\n', 'yes\n', { kind: 'label' }],
    ['abc\0\n', 'abc\n', { kind: 'invisible', code: 'U+0000' }],
    ['no\nYes\n', 'no\nYES\n', { kind: 'letterCase', found: 'Yes', expected: 'YES' }],
    ['3.0\n', '3\n', { kind: 'numberFormat', found: '3.0', expected: '3' }],
    ['2.5 -0.00', '2.50 0.00', { kind: 'numberFormat', found: '2.5', expected: '2.50' }],
    ['1e+06', '1000000', { kind: 'numberFormat' }],
    ['1,234,567', '1234567', { kind: 'numberFormat', found: '1,234,567' }],
    ['0:0:0', '00:00:00', { kind: 'numberFormat' }],
    [' 1: 6:40', '01:06:40', { kind: 'numberFormat', found: '1', expected: '01' }],
    ['2.666667', '2.67', { kind: 'manyDecimals', found: '2.666667', expected: '2.67' }],
    ['0.333', '0.333333', { kind: 'fewDigits' }, CLOSE],
    ['1.23457e+06', '1234567', { kind: 'fewDigits' }],
    ['[1, 2, 3]\n', '1 2 3\n', { kind: 'brackets', found: '[1, 2, 3]' }],
    ["['a', 'b']\n", 'a\nb\n', { kind: 'brackets' }, LINES],
    ['[[1, 2], [3, 4]]\n', '1 2\n3 4\n', { kind: 'brackets' }, LINES],
    ['[\n  1, 2,\n  3\n]\n', '1 2 3\n', { kind: 'brackets' }, LINES],
    ['[0]\n', '0\n', { kind: 'brackets' }],
    ['1,2,3\n', '1 2 3\n', { kind: 'separators', line: 1, found: '1,2,3↵', expected: '1␣2␣3↵' }],
    ['1, 2, ', '1, 2\n', { kind: 'separators' }],
    ['1\n2\n', '1 2\n', { kind: 'spacing', line: 1, found: '1↵', expected: '1␣2↵' }, LINES],
    ['1 \n1  2\n', '1\n1\t2\n', { kind: 'spacing', line: 2, expected: '1⇥2↵' }, LINES],
    ['1 2 \n', '1 2\n', { kind: 'spacing', found: '1␣2␣↵' }, STRICT],
    ['7', '7\n', { kind: 'spacing', found: '7', expected: '7↵' }, STRICT],
    ['*-\n-*\n', '* -\n- *\n', { kind: 'spacing' }],
    ['000', '0 0 0\n', { kind: 'spacing' }],
    ['2610', '2 6 10\n', { kind: 'spacing' }],
    ['6 3 2 1\n', '1 2 3 6\n', { kind: 'order' }, TOKENS, '6\n'],
    ['ba\nab\naa\n', 'aa\nab\nba\n', { kind: 'order' }, LINES, 'ab\n'],
  ])('%j for %j is a near miss', async (actual, expected, note, comparison?, input?) => {
    expect(await onOutput(actual, expected, comparison, input)).toMatchObject(note);
  });

  test.each([
    ['a prompt and a wrong answer', 'Enter n: 7\n', '6\n'],
    ['a prompt that has the answer in it', 'Enter 3 numbers: 2\n', '3\n'],
    ['a prompt and no answer', 'Enter 3 numbers\n', '3\n'],
    ['two slips', 'Enter n: 6.0\n', '6\n'],
    ['a dump that has the answer in it', 'i=0\ni=1\n', '1\n'],
    ['a dump that ends in the answer', 'i=0 sum=1\n', '1\n'],
    ['a dump without signs', 'i 0 sum 1\n', '1\n'],
    ['a dump of words', 'seen: no\nseen: yes\n', 'yes\n'],
    ['a dump and a wrong answer', 'i = 1\n2\n', '1\n'],
    ['a list that ends in the answer', 'Values: 3 2 1\n', '1\n'],
    ['a loop that runs once too often', '1\n2\n3\n', '1\n2\n'],
    ['the same with a word', '1\n2\nFizz\n', '1\n2\n'],
    ['the same with a longer row', '1\n1 2\n', '1\n'],
    ['the same with a label', 'Case 1: 5\nCase 2: 0\n', 'Case 1: 5\n'],
    ['both answers', 'no\nyes\n', 'yes\n'],
    ['the opposite', 'not prime\n', 'prime\n'],
    ['a sign', '-3\n', '3\n'],
    ['text where none is due', 'No solution\n', '\n'],
    ['case where that is the task', 'Hello\n', 'HELLO\n', 'Hello\n'],
    ['true division', '2.4\n', '2\n'],
    ['integer division', '2.00\n', '2.004\n'],
    ['truncation', '2.66\n', '2.666667\n'],
    ['integers that are one double', '9007199254740992\n', '9007199254740993\n'],
    ['a row of bits that is too short', '01\n', '001\n'],
    ['brackets that are the task', '(0)\n', '0\n'],
    ['brackets that are missing', '[1]\n', '[[1]]\n'],
    ['other numbers from the same digits', '1 23\n', '12 3\n'],
    ['a triangle on its head', '* * *\n* *\n*\n', '*\n* *\n* * *\n'],
    ['one long bar for two short ones', '**\n', '*\n*\n'],
    ['a wrong sort', '10 -1 -8\n', '-8 -1 10\n', '10 -1 -8\n'],
    ['a wrong rotation', 'ad\nbe\ncf\n', 'cf\nbe\nad\n', 'abc\ndef\n'],
    ['wrong ranks', '1 3 2\n', '3 1 2\n', '90 70 80\n'],
    ['two answers that change places', 'no\nyes\n', 'yes\nno\n'],
    ['repeated answers that change places', '0 5 0\n', '5 0 0\n'],
  ])('%s is none', async (_, actual, expected, input?) => {
    expect(await onOutput(actual, expected, LINES, input)).toBeNull();
  });

  test('a long output is not examined', async () => {
    const expected = '7\n'.repeat(LONGEST_EXAMINED);
    expect(await onOutput(`Enter n: ${expected}`, expected)).toBeNull();
  });
});

describe('functions', () => {
  const nums = { name: 'nums', type: 'int[]', size: [ANY] };
  const returning = (returns) =>
    rulesOf({ mode: 'function', name: 'f', returns }, { parameters: [nums] });
  const IN_PLACE = rulesOf(
    { mode: 'in-place', name: 'f', parameter: 'nums' },
    { parameters: [nums] },
  );
  const CLASS = rulesOf(
    { mode: 'class', name: 'Box', calls: ANY, methods: [{ name: 'get', returns: 'int' }] },
    { parameters: [] },
  );
  const [INT, ARRAY, TEXT] = ['int', 'int[]', 'string'].map(returning);

  test.each([
    ['printed', INT, 'None', '6', { printed: '6\n' }],
    ['printed', INT, '0', '6', { printed: '6' }],
    ['printed', returning('bool'), 'None', 'true', { printed: 'True\n' }],
    ['printed', TEXT, 'undefined', '"a b"', { printed: 'a b\n' }],
    ['printed', TEXT, 'None', '"12"', { printed: '12\n' }],
    ['printed', ARRAY, 'None', '[1,2]', { printed: '(1, 2)\n' }],
    ['printed', ARRAY, '<void>', '[1,2]', { printed: '1 2 \n' }],
    ['printed', returning('int[][]'), 'None', '[[1],[2]]', { printed: '[1]\n[2]\n' }],
    ['printedByMethods', CLASS, '[null,None,None]', '[null,4,5]', { printed: '4\n5\n' }],
    ['printedInPlace', IN_PLACE, '[3,1,2]', '[1,2,3]', { printed: '[1, 2, 3]\n' }],
    ['notReturned', ARRAY, 'None', '[1,2,3]', { argument: '[1,2,3]' }],
    ['unchanged', IN_PLACE, '[3,1,2]', '[1,2,3]', {}],
    ['letterCase', TEXT, '"yes"', '"Yes"', {}],
    ['spacing', TEXT, '"a b "', '"a b"', {}],
    ['order', ARRAY, '[9,4,1]', '[1,4,9]', {}],
    [null, INT, 'None', '6', { printed: '7\n' }],
    [null, INT, 'None', '6', { printed: '3\n4\n6\n' }],
    [null, INT, '7', '6', { printed: '6\n' }],
    [null, ARRAY, 'None', '[]', { printed: '\n' }],
    [null, ARRAY, 'None', '[1,2,3]', { argument: '[1,3,2]' }],
    [null, ARRAY, 'None', '[3,1,2]', { argument: '[3,1,2]' }],
    [null, ARRAY, '[3,2,1]', '[1,2,3]', {}],
    [null, IN_PLACE, '[3,2,1]', '[1,2,3]', { printed: '[1, 2, 3]\n' }],
    [null, CLASS, '[null,None,None]', '[null,4,5]', { printed: '5\n4\n' }],
    [null, CLASS, '[null,9,4,7]', '[null,4,7,9]', {}],
  ])('%s: case %#', async (kind, rules, actual, expected, more) => {
    const note = await noteOn({ rules, input: '[3,1,2]', actual, expected, ...more });
    expect(note?.kind ?? null).toBe(kind);
  });
});

describe('on random answers', () => {
  const rows = fc.array(
    fc.array(fc.integer({ min: -20, max: 20 }), { minLength: 1, maxLength: 4 }),
    {
      minLength: 1,
      maxLength: 4,
    },
  );
  const print = (table, cell = String, gap = ' ') =>
    table.map((row) => `${row.map((each) => cell(each)).join(gap)}\n`).join('');
  const SLIPS = [
    ['prompt', (table) => `Enter 2 numbers: ${print(table)}`],
    ['extraLines', (table) => `n = ${table[0][0]}\n${print(table)}`],
    ['label', (table) => print(table).replace(/^(?=.)/gm, 'Result: ')],
    ['numberFormat', (table) => print(table, (each) => each.toFixed(1))],
    ['brackets', (table) => JSON.stringify(table)],
    ['separators', (table) => print(table, (each) => `${each},`)],
  ];

  test('a slip is named, and never once a value is wrong too', async () => {
    const comparisons = fc.constantFrom(TOKENS, LINES);
    await fc.assert(
      fc.asyncProperty(
        rows,
        fc.constantFrom(...SLIPS),
        comparisons,
        fc.nat(),
        async (table, [kind, slip], comparison, at) => {
          expect(await onOutput(slip(table), print(table), comparison)).toMatchObject({ kind });
          const wrong = structuredClone(table);
          const row = wrong[at % wrong.length];
          row[at % row.length] += 1;
          expect(await onOutput(slip(wrong), print(table), comparison)).toBeNull();
        },
      ),
      { numRuns: 300 },
    );
  });

  test('any output has a bounded cost in checker runs, and no note without its consent', async () => {
    const pieces = fc.constantFrom(
      ...'1|0|2.50|1e999|-|,|:|=| |\n|[|]|Enter|yes|YES|.|\0|é|😀'.split('|'),
    );
    const texts = fc.array(pieces, { maxLength: 12 }).map((all) => all.join(''));
    await fc.assert(
      fc.asyncProperty(texts, texts, async (actual, expected) => {
        let runs = 0;
        const attempt = { actual, expected, input: '', printed: '', rules: CHECKED };
        expect(await findNearMiss(attempt, () => ++runs < 0)).toBeNull();
        expect(runs).toBeLessThanOrEqual(MOST_CHECKER_RUNS);
      }),
      { numRuns: 2000 },
    );
  });
});

test('a checker may accept another answer than the expected one', async () => {
  const attempt = {
    actual: 'Enter n: 3 2\n',
    expected: '1 4\n',
    input: '5',
    printed: '',
    rules: CHECKED,
  };
  const note = await findNearMiss(attempt, (text) => text.trim() === '3 2');
  expect(note).toMatchObject({ key: 'nearMiss.prompt' });
});

test('what is said of a hidden test has no near miss', () => {
  const { explanation } = rule('WA', {
    key: 'nearMiss.label',
    params: { text: 'secret', more: 0 },
  });
  expect(redact(explanation).notes).toEqual([]);
});
