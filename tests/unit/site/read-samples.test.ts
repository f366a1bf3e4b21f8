import { expect, test } from 'vitest';
import { outlineOf } from '@/app/admin/problems/[slug]/edit/paste/outline';
import { proposeInput } from '@/app/admin/problems/[slug]/edit/paste/samples/read-samples';
import { formatInput, parseInput } from '@/judge/contract/input/text-form';
import { examplesOf } from '@/judge/counterexample/examples';
import { rulesOf, SPECS } from '../../support/specs';

function propose(...samples) {
  const input = proposeInput(samples.map((sample) => sample.replaceAll('|', '\n')));
  return input && rulesOf({ mode: 'stdin' }, input);
}

test.each([
  ['n  a|numbers: int[n]', '4 5|5 5 2 2', '2 9|3 1', {}],
  ['n|numbers: int[n]', '3|7|1|2', '2|7|1', { linePerItem: true }],
  ['n  m|grid: string(m)[n]', '2 3|S.G|...', '3 2|S#|..|.G', {}],
  ['n  m|grid: string(m)[n]', '2 4|1011|1110', '3 3|101|111|100', { alphabet: '01' }],
  ['n  m|grid: int[n][m]', '2 3|1 2 3|4 5 6', '1 2|-7 8', { min: -100 }],
  [
    'n  m|edges: int[m][2]',
    '4 2|1 2|3 4',
    '3 3|1 2|2 3|1 3',
    { graph: { nodes: 'n', from: 1, simple: true } },
  ],
  [
    'n|edges: (u v weight)[n - 1]',
    '3|0 1 50|1 2 7',
    '4|0 1 9|0 2 8|2 3 70',
    { graph: { from: 0, connected: true, acyclic: true } },
  ],
  ['n|commands: (push | pop)[n]', '3|push 1|pop|push 7', '1|pop', {}],
  ['n|rows: int[n][…]', '2|3 1 2 3|1 9', '1|2 4 4', { rowLengths: true }],
  ['rows: int[…][2]|0 0', '1 2|3 4|0 0', '5 6|0 0', { sentinel: '0 0' }],
  ['n|rows: (x y)[n]', '2|21 Kim|30 Lee', '1|7 Park', {}],
  ['n|lines: string[n]', '2|to be|or not to be', '1|a b c', { wholeLine: true }],
  ['numbers: long[…]', '1|2|30000000000', '4|5', { toEnd: true }],
])('the layout %j is proposed', (outline, first, second, last) => {
  const rules = propose(first, second);
  expect(outlineOf(rules).replaceAll('\n', '|')).toBe(outline);
  expect(rules.input.parameters.at(-1)).toMatchObject(last);
  expect(rules.input.cases).toBeUndefined();
});

test.each([
  ['2|3|1 2 3|1|5', '1|2|8 9', { min: 1, max: 10 }],
  ['3|1 2 3|1|5|0', '2|8 9|0', { min: 1, max: 10, sentinel: '0' }],
])('%j has cases', (first, second, cases) => {
  const rules = propose(first, second);
  expect([outlineOf(rules), rules.input.cases]).toEqual(['n\nnumbers: int[n]', cases]);
});

test('samples as they are copied from a page give the same proposal as clean ones', () => {
  expect(propose('\ufeff3 \r\n\r\n1\u00a02\t3', '1\u200b|5||')).toEqual(propose('3|1 2 3', '1|5'));
});

test('samples with nothing in common get no proposal', () => {
  expect(propose('9|10 20 30|40|50 60', '70 80|90|11 12 13 14')).toBeNull();
  expect(propose('1', ' ')).toBeNull();
});

test.each(Object.entries(SPECS).filter(([, { rules }]) => rules.call.mode === 'stdin'))(
  'what is proposed for inputs of %s reads them back unchanged',
  (_, { rules, example }) => {
    const samples = [example, formatInput(examplesOf(rules).at(-1), rules)];
    const proposed = propose(...samples);
    const words = (text) => text.split(/\s+/).join(' ');
    for (const sample of samples)
      expect(words(formatInput(parseInput(sample, proposed), proposed))).toBe(words(sample));
  },
);
