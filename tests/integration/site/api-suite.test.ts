// What an author gets without writing a test: generated inputs, and a whole suite.
import { afterAll, expect, test } from 'vitest';
import { createDraft, largestProblem, program } from '../../support/problems';
import { startServer } from '../../support/server';

const server = await startServer({ NEMO_TIME_FACTOR: '4' });
afterAll(() => server.stop());
const admin = await server.admin();

const python = (body, name?) => program('python', `def largest(numbers):\n    ${body}\n`, name);
const inputsOf = ({ tests }) =>
  tests.filter(({ isCut }) => !isCut).map(({ input }) => JSON.parse(input));
const PAIRED = program(
  'python',
  'def sample(source):\n    return [[source.integer(-9, 9)] * 2 * source.size(1, 25)]\n',
);

async function suiteOf(programs) {
  const draft = await createDraft(admin, largestProblem({ programs }));
  return { ...draft, ...(await admin.send('POST', `${draft.path}/tests/batches/suite`)) };
}

test('a suite catches the wrong solutions and mutants, has a sample, and can be published', async () => {
  const wrong = [
    python('return max([0] + numbers)', 'from zero'),
    python('return 0 if len(numbers) == 5 and len(set(numbers)) == 2 else max(numbers)', 'rare'),
  ];
  const reference = program(
    'javascript',
    'const largest = (numbers) => -Math.min(...numbers.map((each) => 0 - each));',
  );
  const { path, body: suite, publish, testNames } = await suiteOf({ reference, wrong });
  expect(suite.suspects.filter(({ isMutant }) => !isMutant)).toMatchObject([
    { isCaught: true },
    { isCaught: true },
  ]);
  expect(suite.suspects.some(({ isMutant, isCaught }) => isMutant && isCaught)).toBe(true);
  expect(suite.tests.length).toBeLessThan(suite.tried / 2);
  expect(suite.tests.filter(({ sample }) => sample)).toHaveLength(1);
  expect(inputsOf(suite).map(({ length }) => length)).toEqual(expect.arrayContaining([1, 50]));
  expect(await testNames()).toEqual([]);
  await admin.ok('POST', `${path}/tests/batches/${suite.id}`);
  expect((await publish()).status).toBe(200);

  const definition = await admin.get(`${path}/definition`);
  definition.rules.input.parameters[0].order = 'ascending';
  expect((await admin.send('PUT', `${path}/definition`, definition)).body).toMatchObject({
    code: 'invalidTest',
    detail: expect.stringContaining('ascending'),
  });
});

test('inputs that the reference refuses or a correct solution disputes are left out, and shown', async () => {
  const { body: suite } = await suiteOf({
    reference: python('assert len(numbers) > 1; return max(numbers)'),
    solutions: [python('return max([0] + numbers)', 'from zero')],
  });
  expect(suite.tests.length).toBeGreaterThan(10);
  expect(inputsOf(suite).filter((each) => each.length < 2 || Math.max(...each) < 0)).toEqual([]);
  expect(suite.warnings).toEqual([
    expect.stringContaining('no usable answer'),
    expect.stringContaining('from zero'),
  ]);
});

test('a reference that answers nothing is refused with its own error', async () => {
  const { status, body } = await suiteOf({ reference: python('return oops') });
  expect([status, body.detail]).toEqual([422, expect.stringContaining('oops')]);
});

test('with a sampler, the preview and the suite have only its inputs', async () => {
  const { rules } = largestProblem();
  const { inputs } = await admin.ok('POST', '/inputs', { rules, sampler: PAIRED });
  const { body: suite } = await suiteOf({
    reference: python('return max(numbers)'),
    sampler: PAIRED,
  });
  expect([inputs.length, suite.tests.at(-1).name]).toEqual([12, expect.stringMatching(/^largest/)]);
  for (const each of [...inputs.map((input) => JSON.parse(input)), ...inputsOf(suite)])
    expect([each.length % 2, new Set(each).size]).toEqual([0, 1]);
});

test('a spec whose least input is huge gets no preview', async () => {
  const { rules } = largestProblem();
  expect((await admin.ok('POST', '/inputs', { rules })).inputs).toHaveLength(12);
  rules.input.parameters[0].size = [{ min: 1e9, max: 1e9 }];
  expect(await admin.ok('POST', '/inputs', { rules })).toEqual({ inputs: [] });
});
