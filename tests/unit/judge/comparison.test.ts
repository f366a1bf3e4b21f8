import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { compareAnswers } from '@/judge/checkers/compare';
import { linesMatch } from '@/judge/checkers/lines';
import { tokenRuleOf, tokensMatch } from '@/judge/checkers/tokens';
import { task } from '../../integration/judge/table/tasks';

test.for([
  ['9 7', '9\n7\n', '', true],
  ['9 7 0', '9 7', '', false],
  ['YES', 'yes', '', true],
  ['YES', 'yes', 'case_sensitive', false],
  ['É', 'é', '', false],
  ['1\u00a02', '1 2', '', false],
  ['1.0', '1', '', false],
  ['1  2\n', '1 2\n', 'space_change_sensitive', false],
  ['1 2', '1 2\n', 'space_change_sensitive', false],
  ['1.0005', '1', 'float_absolute_tolerance 1e-3', true],
  ['1001', '1000', 'float_absolute_tolerance 1e-2', false],
  ['1001', '1000', 'float_relative_tolerance 1e-2', true],
  ['1e-9', '0', 'float_relative_tolerance 1e-2', false],
  ['1e-9', '0', 'float_tolerance 1e-6', true],
  ['0x1', '1', 'float_tolerance 1', false],
  ['1e999', '1', 'float_tolerance 1', false],
])('tokens: %j against %j with flags %j is %s', ([actual, expected, flags, matches]) => {
  expect(tokensMatch(actual, expected, tokenRuleOf(flags.split(' ').filter(Boolean)))).toBe(
    matches,
  );
});

test.for([['ignore_all'], ['float_tolerance'], ['float_tolerance', 'small']])(
  'the flags %j are refused',
  (flags) => {
    expect(() => tokenRuleOf(flags)).toThrow(flags[0]);
  },
);

// The public cases of Kattis/problemtools, which are not part of this project.
const PUBLIC_CASES =
  process.env.KATTIS_VALIDATOR_CASES ?? '../shared/format-tests/kattis-default-validator';
const publicCases = existsSync(PUBLIC_CASES)
  ? readdirSync(PUBLIC_CASES).filter((name) => name.startsWith('test_'))
  : [];

test.for(publicCases)('tokens: the public case %s', (name) => {
  const read = (file) =>
    existsSync(`${PUBLIC_CASES}/${name}/${file}`)
      ? readFileSync(`${PUBLIC_CASES}/${name}/${file}`, 'latin1')
      : '';
  const matches = tokensMatch(
    read('user.out'),
    read('judge.ans'),
    tokenRuleOf(read('args.txt').match(/\S+/g) ?? []),
  );
  expect(matches ? 42 : 43).toBe(Number(read('expected_exit_code.txt')));
});

test.for([
  ['a b  \r\nc\n\n\n', true],
  ['a  b\nc', false],
  [' a b\nc', false],
  ['a b\n\nc', false],
  ['a b\t\nc', false],
])('lines: %j is %s', ([actual, matches]) => {
  expect(linesMatch(actual, 'a b\nc\n')).toBe(matches);
});

describe('values', () => {
  test.for([
    ['[1, 2]', '[1,2]', 'int[]', {}, 'AC'],
    ['[2,1]', '[1,2]', 'int[]', {}, 'WA'],
    ['[10,9,10]', '[9,10,10]', 'int[]', { anyOrder: true }, 'AC'],
    ['[9,9,10]', '[9,10,10]', 'int[]', { anyOrder: true }, 'WA'],
    ['[[3],[1,2]]', '[[1,2],[3]]', 'int[][]', { anyOrder: true }, 'AC'],
    ['[[3],[2,1]]', '[[1,2],[3]]', 'int[][]', { anyOrder: true }, 'WA'],
    ['0.30000000000000004', '0.3', 'float', {}, 'WA'],
    ['0.30000000000000004', '0.3', 'float', { tolerance: 1e-9 }, 'AC'],
    ['9007199254740992', '9007199254740993', 'long', {}, 'WA'],
    ['1', 'true', 'bool', {}, 'WA'],
  ])('%s against %s as %s with %j is %s', ([actual, expected, returns, options, verdict]) => {
    const comparison = { rule: 'values', ...options };
    const { rules } = task(
      { mode: 'function', name: 'f', returns },
      [{ name: 'n', type: 'int' }],
      [],
      { comparison },
    );
    expect(compareAnswers(actual, expected, rules).verdict).toBe(verdict);
  });
});
