// Our own rules and references for exercises of two public sets of students' programs.
import { rulesSchema } from '@/judge/contract/rules-schema';

const LIMITS = { cpuMs: 500, memoryMb: 128 };
const DIGITS = '0123456789';
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

function functionOf(name, returns, parameters, sizes = {}) {
  const call = { mode: 'function', name, returns };
  const comparison = { rule: 'values' };
  return rulesSchema.parse({ call, input: { parameters, sizes }, comparison, limits: LIMITS });
}

/** The course compared whole texts, so these compare lines. */
function stdinOf(parameters, sizes = {}) {
  const [call, comparison] = [{ mode: 'stdin' }, { rule: 'lines' }];
  return rulesSchema.parse({ call, input: { parameters, sizes }, comparison, limits: LIMITS });
}

const upTo = (max, min = 1) => ({ min, max });
const SMALL = { min: -100, max: 100 };
const THREE_NUMBERS = stdinOf([
  { name: 'a', type: 'int', ...SMALL },
  { name: 'b', type: 'int', ...SMALL, sameLine: true },
  { name: 'c', type: 'int', ...SMALL, sameLine: true },
]);
const oneNumber = (max, min = 1) => stdinOf([{ name: 'n', type: 'int', min, max }]);

/** By their folders. Where a test has a tuple we pass a list, and for a gender 0 or 1. */
export const REFACTORY = {
  question_1: {
    rules: functionOf('search', 'int', [
      { name: 'x', type: 'int', ...SMALL },
      { name: 'seq', type: 'int[]', size: [upTo(30, 0)], ...SMALL, order: 'ascending' },
    ]),
    reference: 'def search(x, seq): return sum(each < x for each in seq)',
  },
  question_3: {
    rules: functionOf('remove_extras', 'int[]', [
      { name: 'lst', type: 'int[]', size: [upTo(30, 0)], ...SMALL },
    ]),
    reference: 'def remove_extras(lst): return list(dict.fromkeys(lst))',
  },
  question_4: {
    rules: functionOf('sort_age', 'int[][]', [
      {
        name: 'lst',
        type: 'int[][]',
        size: [upTo(20, 0), 2],
        columns: [
          { name: 'gender', min: 0, max: 1 },
          { name: 'age', min: 1, max: 99 },
        ],
      },
    ]),
    reference: `def sort_age(lst):
    assert len({age for _, age in lst}) == len(lst)
    return sorted(lst, key=lambda person: -person[1])`,
  },
  question_5: {
    rules: functionOf(
      'top_k',
      'int[]',
      [
        { name: 'lst', type: 'int[]', size: ['n'], ...SMALL },
        { name: 'k', type: 'int', min: 0, max: 'n' },
      ],
      { n: upTo(30) },
    ),
    reference: 'def top_k(lst, k): return sorted(lst)[::-1][:k]',
  },
};

export const C_PACK = {
  'lab02/ex01': { rules: THREE_NUMBERS, reference: 'print(max(map(int, input().split())))' },
  'lab02/ex04': { rules: THREE_NUMBERS, reference: 'print(*sorted(map(int, input().split())))' },
  'lab02/ex05': {
    rules: oneNumber(100),
    reference: 'for each in range(int(input())): print(each + 1)',
  },
  'lab02/ex06': {
    // Below 8, a float and a double print the same six decimals.
    rules: stdinOf([
      { name: 'n', type: 'int', ...upTo(20) },
      { name: 'numbers', type: 'float[]', size: ['n'], min: -7, max: 7 },
    ]),
    reference: `numbers = [float(word) for word in open(0).read().split()[1:]]
print(f"min: {min(numbers):f}, max: {max(numbers):f}")`,
  },
  'lab02/ex07': {
    rules: oneNumber(10_000),
    reference: 'n = int(input())\nprint(sum(n % each == 0 for each in range(1, n + 1)))',
  },
  'lab02/ex09': {
    rules: oneNumber(86_399, 0),
    reference: 'n = int(input())\nprint(f"{n // 3600:02}:{n // 60 % 60:02}:{n % 60:02}")',
  },
  'lab02/ex10': {
    rules: oneNumber(999_999_999),
    reference: 'digits = input()\nprint(len(digits), sum(map(int, digits)), sep="\\n")',
  },
  'lab03/ex02': {
    rules: oneNumber(9, 2),
    reference: `n = int(input())
for top in range(1, n + 1):
    print("  " * (n - top) + " ".join(str(top - abs(step)) for step in range(1 - top, top)))`,
  },
  'lab03/ex06': {
    rules: stdinOf([{ name: 'number', type: 'string', length: upTo(99), alphabet: DIGITS }]),
    reference: `number = input()
assert number[0] != "0"
print("no" if int(number) % 9 else "yes")`,
  },
  'lab04/ex01': {
    rules: stdinOf([
      { name: 'n', type: 'int', ...upTo(99) },
      { name: 'values', type: 'int[]', size: ['n'], ...upTo(20) },
    ]),
    reference: 'for word in open(0).read().split()[1:]: print("*" * int(word))',
  },
  'lab04/ex04': {
    rules: stdinOf([{ name: 'word', type: 'string', length: upTo(79), alphabet: LETTERS }]),
    reference: 'word = input()\nprint("yes" if word == word[::-1] else "no")',
  },
  'lab04/ex07': {
    rules: stdinOf([
      { name: 'line', type: 'string', length: upTo(78), alphabet: `${LETTERS} `, wholeLine: true },
      { name: 'letter', type: 'char', alphabet: LETTERS },
    ]),
    reference: 'print(input().replace(input(), ""))',
  },
  'lab04/ex08': {
    rules: stdinOf(
      [
        { name: 'a', type: 'string', length: 'n', alphabet: DIGITS },
        { name: 'b', type: 'string', length: 'n', alphabet: DIGITS, sameLine: true },
      ],
      { n: upTo(99) },
    ),
    reference: 'print(max(input().split()))',
  },
};
