// What a problem's author is asked and told, so that right code is not blamed.
import { afterAll, expect, test } from 'vitest';
import { createDraft, largestAs, largestProblem, program } from '../../support/problems';
import { startServer } from '../../support/server';

// A busy machine must not bring the time cap into these results.
const server = await startServer({ NEMO_TIME_FACTOR: '4' });
afterAll(() => server.stop());
const admin = await server.admin();

const SORTED = ['[-3,1,1,4,9]', '[-9,-7,-5,-2]'];
const LAST = largestAs('numbers[-1]');
const refusal = (status, code) => ({ status, body: { code } });

test('a property of every test holds the search back, until it is dismissed or declared', async () => {
  const { path, code } = await createDraft(admin, largestProblem(), SORTED);
  const decide = (decision, more) =>
    admin.send('POST', `${path}/properties/decisions`, {
      id: 'ascending numbers',
      decision,
      ...more,
    });
  const { revision, items } = await admin.get(`${path}/properties`);
  expect(items).toEqual([
    {
      id: 'ascending numbers',
      kind: 'ascending',
      description: 'numbers is in ascending order.',
      canDeclare: true,
      decision: 'open',
    },
  ]);
  expect(await admin.ok('POST', '/stress-tests', code(LAST))).toMatchObject({
    found: false,
    tried: { invalid: 0, endedBy: expect.stringMatching(/exhausted|time/) },
  });

  await decide('dismissed');
  expect((await admin.get(`${path}/properties`)).items).toMatchObject([{ decision: 'dismissed' }]);
  const { id } = await admin.submit(code(largestAs('numbers[-1] if len(numbers) < 5 else 0')));
  expect(JSON.parse((await admin.get(`/submissions/${id}/counterexample`)).input)).toHaveLength(2);

  expect(await decide('declared', { revision: revision - 1 })).toMatchObject(
    refusal(409, 'editConflict'),
  );
  expect((await decide('declared', { revision })).status).toBe(204);
  expect(await admin.get(`${path}/definition`)).toMatchObject({
    revision: revision + 1,
    rules: { input: { parameters: [{ order: 'ascending' }] } },
  });
  expect((await admin.get(`${path}/properties`)).items).toEqual([]);
  expect(await decide('declared')).toMatchObject(refusal(404, 'noSuchProperty'));
});

test('correct solutions that disagree are told to the author once, and never to the learner', async () => {
  const solutions = [program('python', LAST, 'the last')];
  const draft = await createDraft(admin, largestProblem({ programs: { solutions } }), ['[1,2]']);
  await draft.publish();
  const learner = await server.learner();
  const result = await learner.ok('POST', '/stress-tests', draft.code(LAST));
  expect(result).toMatchObject({ found: false, tried: { endedBy: 'disputed' } });
  expect(JSON.stringify(result)).not.toContain('the last');
  const { items } = await admin.get(`${draft.path}/reports`);
  expect(items).toMatchObject([
    { username: null, disagreement: { solution: 'the last', verdict: 'WA' } },
  ]);
  const { input, disagreement } = items[0];
  expect(JSON.parse(input).map(String)).toEqual([disagreement.expected, disagreement.actual]);

  await admin.ok('DELETE', `${draft.path}/reports/${items[0].id}`);
  const { id } = await learner.submit(
    draft.code(largestAs('numbers[-1] if numbers[0] > 1 else -5')),
  );
  expect((await learner.get(`/submissions/${id}/counterexample`)).found).toBe(true);
  expect((await admin.get(`${draft.path}/reports`)).items).toEqual([]);
});

test('a stored counterexample goes once a dismissal is undone, or a new correct solution disagrees', async () => {
  const { path, code } = await createDraft(admin, largestProblem(), SORTED);
  const decide = (decision) =>
    admin.ok('POST', `${path}/properties/decisions`, { id: 'ascending numbers', decision });
  await decide('dismissed');
  const wrong = largestAs('numbers[-1] if len(numbers) < 5 else 0');
  const { id } = await admin.submit(code(wrong));
  const read = () => admin.get(`/submissions/${id}/counterexample`);
  expect(JSON.parse((await read()).input)).toHaveLength(2);
  await decide('open');
  expect(JSON.parse((await read()).input)).toHaveLength(5);

  const definition = await admin.get(`${path}/definition`);
  const solutions = [program('python', largestAs('max(numbers) if numbers[0] < -2 else 99'), 'b')];
  await admin.ok('PUT', `${path}/definition`, {
    ...definition,
    programs: { ...definition.programs, solutions },
  });
  expect(JSON.parse((await read()).input)[0]).toBeLessThan(-2);
});

test('a learner reports an input as impossible, within a limit, and takes the report along', async () => {
  const { path, slug, publish } = await createDraft(admin, largestProblem(), ['[1,2]']);
  const learner = await server.learner();
  const report = (body) => learner.send('POST', `${path}/reports`, body);
  expect(await report({ input: '[2,1]' })).toMatchObject(refusal(404, 'noSuchProblem'));
  await publish();
  expect((await report({ input: '[2,1]', comment: 'It is <b>not</b> sorted' })).status).toBe(204);
  expect((await report({ input: 'x'.repeat(70_000) })).status).toBe(422);
  for (let count = 1; count < 10; count++)
    expect((await report({ input: '[2,1]' })).status).toBe(204);
  expect(await report({ input: '[3,1]' })).toMatchObject(refusal(429, 'tooManyReports'));

  const told = { input: '[2,1]', comment: 'It is <b>not</b> sorted' };
  expect((await admin.get(`${path}/reports`)).items).toMatchObject([
    { ...told, username: learner.name, disagreement: null, isOutdated: false },
  ]);
  expect((await learner.get('/account/export')).reports).toMatchObject([
    { ...told, problem: slug },
  ]);
  await admin.ok('DELETE', `/people/${learner.name}`);
  expect((await admin.get(`${path}/reports`)).items).toEqual([]);
});

test('a sampler is part of the definition, and generates tests', async () => {
  const text =
    'def sample(source):\n    return [[7] + [source.integer(0, 6) for _ in range(source.size(1, 50) - 1)]]\n';
  const withSampler = (language) =>
    largestProblem({ programs: { sampler: program(language, text) } });
  expect(
    await admin.send('POST', '/problems', { slug: 'in-c', ...withSampler('c') }),
  ).toMatchObject({
    status: 422,
    body: { detail: expect.stringContaining('A sampler must be in Python') },
  });
  const { path } = await createDraft(admin, withSampler('python'));
  const { tests } = await admin.ok('POST', `${path}/tests/batches/generated`, {
    shape: 'random',
    sizes: [12],
    count: 2,
  });
  expect(tests.map(({ input, expected }) => [JSON.parse(input).length, expected])).toEqual([
    [12, '7'],
    [12, '7'],
  ]);
});

test('after TLE, the search gives the smallest input that loops and its line', async () => {
  const limits = { cpuMs: 100, memoryMb: 128 };
  const { path, code } = await createDraft(admin, largestProblem({ rules: { limits } }), ['[5,7]']);
  const source = `def largest(numbers):
    i = 1
    while i < len(numbers):
        numbers[0] = max(numbers[0], numbers[i])
    return numbers[0]`;
  const { id, verdict } = await admin.submit(code(source));
  expect(verdict).toBe('TLE');
  expect(await admin.get(`/submissions/${id}/counterexample`)).toMatchObject({
    found: true,
    verdict: 'TLE',
    input: '[0,0]',
    marks: [{ line: 3, text: expect.stringContaining('i = 1, numbers = [0,0]') }],
    message: expect.stringContaining('Line 3: This loop'),
  });
  expect((await admin.get(`${path}/suggestions`)).items).toEqual([]);
});

test('a stored counterexample gives way to another once the problem rules it out', async () => {
  const { path, code } = await createDraft(admin, largestProblem(), ['[5,7,6]']);
  const { id } = await admin.submit(code(LAST));
  const input = async () => (await admin.get(`/submissions/${id}/counterexample`)).input;
  async function edit(change) {
    const definition = await admin.get(`${path}/definition`);
    change(definition);
    await admin.ok('PUT', `${path}/definition`, definition);
  }
  expect(JSON.parse(await input())).toHaveLength(2);

  await edit(({ rules }) => (rules.input.parameters[0].min = 5));
  expect(await input()).toBe('[6,5]');

  const refusing = `def largest(numbers):\n    assert len(numbers) > 2\n    return max(numbers)`;
  await edit(({ programs }) => (programs.reference = program('python', refusing)));
  expect(JSON.parse(await input())).toHaveLength(3);
});
