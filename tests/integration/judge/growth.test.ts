// The job is tested on memory, which is the same at any speed.
import { expect, test } from 'vitest';
import { rulesSchema } from '@/judge/contract/rules-schema';
import { openJudge, programOf } from './open-judge';

// A busy machine must not bring the caps on time into these results.
const judge = await openJudge({ onlyLanguages: ['python'], timeFactor: 10 });

const nums = { name: 'nums', type: 'int[]', size: [{ min: 1, max: 50_000 }], min: 0, max: 1e9 };
const solveAs = (...lines) =>
  programOf('python', `def solve(nums):\n${lines.map((line) => `    ${line}\n`).join('')}`);
const taking = (bytes) => solveAs(`kept = b"x" * (${bytes})`, 'return 0');
const SQUARE = taking('len(nums) ** 2');

function measure(program, { parameters = [nums], call, ...means } = {}) {
  const rules = rulesSchema.parse({
    call: call ?? { mode: 'function', name: 'solve', returns: 'int' },
    input: { parameters },
    comparison: { rule: call ? 'tokens' : 'values' },
    limits: { cpuMs: 1000, memoryMb: 32 },
  });
  const reference = solveAs('return 0');
  return judge.execute({ kind: 'growth', gauge: 'memory', rules, program, reference, ...means });
}

test('it finds the shape that costs most, and projects it to the largest size', async () => {
  const growth = await measure(taking('len(nums) ** 2 if nums == sorted(set(nums))[::-1] else 0'));
  expect(growth).toMatchObject({
    ending: 'measured',
    filling: 'descending',
    sizeName: 'nums.length',
    isSizeOfInput: true,
    code: { order: 'quadratic' },
    projection: { size: 50_000 },
  });
  expect((growth.projection.cost * 1024) / 50_000 ** 2).toBeCloseTo(1, 1);
});

test('a single number is a size, and n√n gets its exponent but no order', async () => {
  const parameters = [{ name: 'nums', type: 'int', min: 1, max: 1e9 }];
  // The first few hundred kilobytes fit into what starting left free, and would not be seen.
  const program = taking('2 ** 22 + int(nums ** 1.5)');
  const { code, isSizeOfInput } = await measure(program, { parameters });
  expect(isSizeOfInput).toBe(false);
  expect(code.order).toBeNull();
  expect(code.trend.exponent).toBeCloseTo(1.5, 1);
});

test('an input that a validator or the reference refuses is not measured', async () => {
  const program = taking('len(nums) ** (3 if len(set(nums)) > 1 else 2)');
  const reference = solveAs('assert len(set(nums)) == 1', 'return 0');
  const validator = programOf('python', 'exit(42 if input().count(",") < 8000 else 43)');
  const { code } = await measure(program, { reference, validators: [validator] });
  expect(code.order).toBe('quadratic');
  expect(code.points.at(-1).size).toBeLessThanOrEqual(8000);
});

test('a sampler’s inputs replace the spec’s', async () => {
  const sampler = programOf(
    'python',
    'def sample(source):\n    return [[77] * source.size(1, 50000)]\n',
  );
  const program = taking('len(nums) ** (2 if nums[0] == 77 else 3)');
  expect((await measure(program, { sampler })).code.order).toBe('quadratic');
});

test('with no spec, a generator’s size is the size, up to a bound of its own', async () => {
  const growth = await measure(programOf('python', 'b"x" * int(input()) ** 3'), {
    call: { mode: 'stdin' },
    parameters: [],
    reference: programOf('python', 'input()'),
    generator: programOf('python', 'print(min(int(input().split()[1]), 340))'),
  });
  expect(growth).toMatchObject({ sizeName: null, projection: null });
  expect(growth.code.order).toBe('cubic');
  expect(growth.code.points.at(-1).size).toBeLessThanOrEqual(340);
});

test.each([
  ['costlyAtOnce', taking('200 * 2 ** 20'), {}],
  ['crashed', solveAs('return nums[10 ** 6]'), {}],
  ['noInputs', SQUARE, { reference: solveAs('assert False') }],
  ['noInputs', SQUARE, { reference: solveAs('(') }],
])('it ends with %s', async (ending, program, means) => {
  expect(await measure(program, means)).toMatchObject({ ending });
});

test('growth that stays far below the limit is given no order, since it is not the cause', async () => {
  const parameters = [{ ...nums, size: [{ min: 1, max: 3000 }] }];
  expect(await measure(SQUARE, { parameters })).toMatchObject({
    ending: 'withinLimit',
    code: { order: null },
    projection: null,
    line: null,
  });
});
