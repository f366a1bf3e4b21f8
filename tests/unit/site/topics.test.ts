import { expect, test } from 'vitest';
import { levelOf } from '@/lib/profiles/topics';

const DIFFICULTIES = { e: 'easy', m: 'medium', h: 'hard' };
const STATES = { '+': 'solved', '-': 'tried', '*': 'afterEditorial', '.': 'untried' };

test.each([
  ['h+ h+ e. e.', null],
  ['e- e-', null],
  ['e+ e+ m+ h.', 'strong'],
  ['e+ e+ m+ h-', 'strong'],
  ['e+ e+ e+ e.', 'strong'],
  ['e+ e+ e+ m.', 'fair'],
  ['e+ e+ e+ m*', 'fair'],
  ['m+ m+ m-', 'fair'],
  ['e+ m+ m- h-', 'fair'],
  ['e+ m- m-', 'weak'],
  ['m+ m* h*', 'weak'],
])('a topic with %s has the level %s', (problems, level) => {
  const outcomes = problems
    .split(' ')
    .map(([difficulty, state]) => ({ difficulty: DIFFICULTIES[difficulty], state: STATES[state] }));
  expect(levelOf(outcomes)).toBe(level);
});
