import { rulesSchema } from '@/judge/contract/rules-schema';
// Small problems for the rows of the verdict table.

export function task(call, parameters, cases, overrides = {}) {
  const comparison = { rule: call.mode === 'stdin' ? 'tokens' : 'values' };
  const limits = { cpuMs: 1000, memoryMb: 128 };
  return {
    rules: rulesSchema.parse({ call, input: { parameters }, comparison, limits, ...overrides }),
    cases,
  };
}

export function withLimits({ rules, cases }, limits) {
  return { rules: { ...rules, limits: { ...rules.limits, ...limits } }, cases };
}

export const ANY_LENGTH = { min: 0, max: 10 };

/** `twice(n)` returns 2n. */
export const TWICE = task(
  { mode: 'function', name: 'twice', returns: 'int' },
  [{ name: 'n', type: 'int' }],
  [
    ['1', '2'],
    ['21', '42'],
  ],
);

/** `show(n)` returns n as a string. */
export const SHOW = task(
  { mode: 'function', name: 'show', returns: 'string' },
  [{ name: 'n', type: 'int' }],
  [['1', '"1"']],
);

/** `flip(matrix)` puts the rows in reverse order, in place. */
export const FLIP = task(
  { mode: 'in-place', name: 'flip', parameter: 'matrix' },
  [{ name: 'matrix', type: 'int[][]', size: [ANY_LENGTH, ANY_LENGTH] }],
  [['[[1,2,3],[4,5,6]]', '[[4,5,6],[1,2,3]]']],
);

/** `solution(m, board)` counts the letter A. */
export const COUNT = task(
  { mode: 'function', name: 'solution', returns: 'int' },
  [
    { name: 'm', type: 'int' },
    { name: 'board', type: 'string[]', size: ['m'] },
  ],
  [['2\n["AB","AA"]', '3']],
);

/** Two integers on two lines; print their sum. */
export const SUM = task(
  { mode: 'stdin' },
  [
    { name: 'a', type: 'int' },
    { name: 'b', type: 'int' },
  ],
  [
    ['1\n2\n', '3\n'],
    ['40\n2\n', '42\n'],
  ],
);
