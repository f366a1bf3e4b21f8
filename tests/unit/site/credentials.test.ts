import { expect, test } from 'vitest';
import { checkName, checkPassword, usernameKey } from '@/lib/base/credentials';

test.each(['ab', '네모', 'Zoë', 'kim.min-su_2', '가'.repeat(32)])('%s is a name', (name) => {
  expect(checkName(name)).toBe(name);
});

test.each(['', 'a', 'a'.repeat(33), 'two words', '.dot', '<b>', 'a\nb', '네모\u3164', 'a\u200bb'])(
  '%j is not a name',
  (name) => expect(() => checkName(name)).toThrow('nameInvalid'),
);

test('a name is shown trimmed, with its Hangul composed', () => {
  expect(checkName(` ${'네모'.normalize('NFD')} `)).toBe('네모');
});

test('case, width and composition do not make a name different', () => {
  const spellings = ['Nemo네모', 'NEMO네모', 'ｎｅｍｏ네모', 'nemo네모'.normalize('NFD')];
  expect(new Set(spellings.map(usernameKey))).toEqual(new Set(['nemo네모']));
});

test('a password has 8 to 128 characters', () => {
  for (const length of [8, 128]) expect(() => checkPassword('x'.repeat(length))).not.toThrow();
  for (const length of [7, 129]) {
    expect(() => checkPassword('x'.repeat(length))).toThrow('passwordLength');
  }
});
