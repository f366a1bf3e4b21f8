import { expect, test } from 'vitest';
import { describeBounds } from '@/app/problems/[slug]/bounds/describe-bounds';
import { writeNumber } from '@/app/problems/[slug]/bounds/notation';
import { functionOf, rulesOf, SPECS, stdinOf } from '../../support/specs';

const boundsOf = (rules, locale = 'en') =>
  describeBounds(rules, locale).map((line) => line.replaceAll('`', ''));

test.each([
  [0, '0'],
  [-1000, '−1,000'],
  [100_000, '10⁵'],
  [200_000, '2 × 10⁵'],
  [1_000_000_007, '1,000,000,007'],
  [2 ** 31 - 1, '2³¹ − 1'],
  [-(2n ** 63n), '−2⁶³'],
  [10n ** 18n, '10¹⁸'],
  [1e100, '10¹⁰⁰'],
  [0.0001, '0.0001'],
])('%s is written as %s', (number, written) => {
  expect(writeNumber(number)).toBe(written);
});

test.for(Object.entries(SPECS))('%s is worded whole in both languages', ([, { rules }]) => {
  const [english, korean] = ['en', 'ko'].map((locale) => describeBounds(rules, locale));
  expect(english.length).toBeGreaterThan(0);
  expect(korean).toHaveLength(english.length);
  expect([...english, ...korean].join()).not.toMatch(/undefined|NaN|bounds\.|[{}]|\(\w+\)/);
});

test('sizes and bounds name each other', () => {
  expect(boundsOf(SPECS.searchTree.rules)).toEqual([
    '1 ≤ n ≤ 30',
    'root has n nodes.',
    'Each value in root is from 0 to 40.',
    'root is a binary search tree, and its values are distinct.',
    '1 ≤ k ≤ n',
  ]);
  expect(boundsOf(SPECS.treeOfEdgesOnStdin.rules, 'ko')).toEqual([
    '1 ≤ n ≤ 30',
    'edges의 간선 수는 n - 1입니다.',
    '간선은 트리를 이루며, 정점 번호는 1부터 n까지입니다.',
  ]);
});

test('an alphabet is told by its groups', () => {
  const alphabet = 'abcdefghijklmnopqrstuvwxyz 012345(`';
  expect(boundsOf(functionOf([{ name: 's', type: 'string', alphabet }]))).toEqual([
    's consists of lowercase English letters, spaces, backticks, the characters 0 to 5, and (.',
  ]);
});

test('a bound is said once, and names its method only where it must', () => {
  expect(boundsOf(SPECS.calls.rules)).toEqual([
    '1 ≤ capacity ≤ 3,000',
    'The constructor is followed by 1 to 30 calls.',
    '0 ≤ key, value ≤ 1,000',
  ]);
  const methods = [5, 9].map((max) => ({
    name: `upTo${max}`,
    parameters: [{ name: 'x', type: 'int', min: 0, max }],
  }));
  const rules = rulesOf(
    { mode: 'class', name: 'C', calls: { min: 1, max: 1 }, methods },
    { parameters: [] },
  );
  expect(boundsOf(rules)).toEqual([
    'The constructor is followed by 1 call.',
    'In upTo5: 0 ≤ x ≤ 5',
    'In upTo9: 0 ≤ x ≤ 9',
  ]);
});

test('a problem with no input spec has none', () => {
  expect(boundsOf(stdinOf([]))).toEqual([]);
});
