// A problem, and code that exceeds its limits only on a large input.
import type { Client } from './client';
import { createDraft, largestProblem, program } from './problems';

const LONGEST = 100_000;
const numbers = {
  name: 'numbers',
  type: 'int[]',
  size: [{ min: 1, max: LONGEST }],
  min: 0,
  max: 1e9,
};

/** Line 4 takes quadratic time. */
export const SLOW = `def largest(numbers):
    seen = []
    for number in numbers:
        if number not in seen:
            seen.append(number)
    return max(seen)
`;

/** Line 4 takes quadratic memory. */
export const HUNGRY = `def largest(numbers):
    kept = []
    for number in numbers:
        kept.append(b"x" * len(numbers))
    return max(numbers)
`;

export async function createCostlyProblem(admin: Client) {
  const definition = largestProblem({
    rules: { input: { parameters: [numbers] }, limits: { cpuMs: 300, memoryMb: 32 } },
    programs: { reference: program('python', 'def largest(numbers):\n    return max(numbers)\n') },
  });
  const longest = JSON.stringify(Array.from({ length: LONGEST }, (_, index) => index));
  const problem = await createDraft(admin, definition, ['[3,1,3]', longest]);
  await problem.publish();
  return problem;
}
