// Making and changing problems over the API.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createDraft, largestAs, largestProblem, program } from '../../support/problems';
import { startServer } from '../../support/server';

let server, admin, learner;

beforeAll(async () => {
  server = await startServer();
  [admin, learner] = [await server.admin(), await server.learner()];
});
afterAll(() => server?.stop());

const refusal = (status, code, detail = '') => ({
  status,
  body: { code, detail: expect.stringContaining(detail) },
});
const python = (text, name?) => program('python', text, name);
const withReference = (expression) =>
  largestProblem({ programs: { reference: python(largestAs(expression)) } });

describe('a problem', () => {
  test('is a draft until its checks pass, and can be archived but not deleted once it is used', async () => {
    const wrong = [
      { ...python(largestAs('max(numbers + [0])'), 'zero'), hint: { en: 'It starts at 0.' } },
    ];
    const { path, publish, code } = await createDraft(
      admin,
      largestProblem({ programs: { wrong } }),
    );
    expect((await learner.send('GET', path)).status).toBe(404);
    expect(await publish()).toMatchObject(refusal(422, 'noTests'));
    expect(await admin.send('POST', '/submissions', code(largestAs('0')))).toMatchObject(
      refusal(422, 'noTests'),
    );

    await admin.ok('POST', `${path}/tests`, { input: '[1,2]' });
    expect(await publish()).toMatchObject(
      refusal(422, 'checksFailed', 'wrong solution zero: AC on every test'),
    );
    await admin.ok('POST', `${path}/tests`, { input: '[-7,-5]' });
    expect((await publish()).status).toBe(200);

    const { id, verdict } = await learner.submit(code(largestAs('max(0, *numbers)')));
    expect(verdict).toBe('WA');
    expect(await learner.get(`/submissions/${id}/counterexample`)).toMatchObject({
      input: '[-1]',
      hint: 'It starts at 0.',
    });

    await admin.ok('PUT', `${path}/state`, { state: 'archived' });
    expect((await learner.send('GET', path)).status).toBe(404);
    expect(await admin.send('DELETE', path)).toMatchObject(refusal(409, 'problemInUse'));
  });

  test('that only admins have tried can be deleted, which frees its slug', async () => {
    const { slug, path, code } = await createDraft(admin, withReference('max(numbers)'), ['[1]']);
    await admin.submit(code(largestAs('1')));
    const again = () => admin.send('POST', '/problems', { slug, ...largestProblem() });
    expect(await again()).toMatchObject(refusal(409, 'slugTaken'));
    await admin.ok('DELETE', path);
    expect((await again()).status).toBe(201);
  });

  test.each([
    [{ slug: 'import' }, 'invalidField', 'slug'],
    [{ slug: 'a', texts: [] }, 'invalidField', 'texts'],
    [
      { slug: 'a', ...largestProblem({ rules: { input: { parameters: [] } } }) },
      'invalidField',
      'parameter',
    ],
    [
      { slug: 'a', ...largestProblem({ rules: { comparison: { rule: 'checker' } } }) },
      'noChecker',
      'checker',
    ],
  ])('is refused with the cause (%#)', async (changes, code, detail) => {
    expect(
      await admin.send('POST', '/problems', { ...largestProblem(), ...changes }),
    ).toMatchObject(refusal(422, code, detail));
  });

  test('that two admins edit at once keeps the first edit', async () => {
    const { path } = await createDraft(admin);
    const opened = await admin.get(`${path}/definition`);
    const replies = await Promise.all(
      [20, 30].map((points) => admin.send('PUT', `${path}/definition`, { ...opened, points })),
    );
    const [saved, refused] = replies.sort((one, other) => one.status - other.status);
    expect(refused).toMatchObject(refusal(409, 'editConflict'));
    expect(await admin.get(`${path}/definition`)).toEqual({
      ...opened,
      points: saved.body.points,
      revision: 2,
    });
  });

  test('shows which answers a new reference changes, and changes them only when told to', async () => {
    const { path } = await createDraft(admin, withReference('numbers[-1]'), ['[1,2]', '[4,3]']);
    const batch = await admin.ok('POST', `${path}/tests/batches`, { input: '[9,0]' });
    const edit = { ...withReference('max(numbers)'), revision: 1 };
    expect((await admin.ok('POST', `${path}/definition/preview`, edit)).changedAnswers).toEqual([
      { test: 'test-2', before: '3', after: '4' },
    ]);
    expect(await admin.send('PUT', `${path}/definition`, edit)).toMatchObject(
      refusal(409, 'answersWouldChange', 'test-2'),
    );
    const broken = { ...withReference('('), revision: 1 };
    expect(await admin.send('PUT', `${path}/definition`, broken)).toMatchObject(
      refusal(422, 'invalidTest', 'SyntaxError'),
    );

    await admin.ok('PUT', `${path}/definition`, { ...edit, replaceAnswers: true });
    const { items } = await admin.get(`${path}/tests`);
    expect((await admin.get(`${path}/tests/${items[1].id}`)).expected).toBe('4');
    expect(await admin.send('POST', `${path}/tests/batches/${batch.id}`)).toMatchObject(
      refusal(409, 'problemChanged'),
    );
  });

  test('serves its images to those who may read it, and takes nothing else for one', async () => {
    const { path } = await createDraft(admin);
    const address = `${path}/images/${encodeURIComponent('그림 1.svg')}`;
    const svg = '<svg xmlns="http://www.w3.org/2000/svg"/>';
    expect(await admin.send('PUT', address, '<html>')).toMatchObject(
      refusal(422, 'notAnImage', '그림 1.svg'),
    );
    await admin.ok('PUT', address, svg);
    const response = await admin.fetch('GET', address);
    expect([response.headers.get('content-type'), await response.text()]).toEqual([
      'image/svg+xml',
      svg,
    ]);
    expect((await learner.send('GET', address)).status).toBe(404);
  });
});

describe('own programs', () => {
  const stdin = {
    call: { mode: 'stdin' },
    input: { parameters: [] },
    comparison: { rule: 'lines' },
  };
  const reference = python('print(sum(map(int, open(0).read().split())))');
  const generator = python(
    'import random\n_, size, seed = input().split()\nrandom.seed(seed)\nprint(*random.sample(range(2000), int(size)))',
  );
  const firstTwo = 'print(sum(map(int, open(0).read().split()[:2])))';

  test('with no spec, an input keeps its spacing, and counterexamples need a generator', async () => {
    const { path, code } = await createDraft(
      admin,
      largestProblem({ rules: stdin, programs: { reference } }),
    );
    const added = await admin.ok('POST', `${path}/tests`, { input: '1  2 \r\n\r\n3' });
    expect(added).toMatchObject({ input: '1  2 \n\n3\n', expected: '6\n' });
    expect(added.warnings).toEqual([
      'The input: line ends were changed to LF.',
      'The input: a final newline was added.',
    ]);
    const search = async () =>
      admin.get(`/submissions/${(await admin.submit(code(firstTwo))).id}/counterexample`);
    expect(await search()).toMatchObject({ found: false, tried: null });

    await admin.ok('PUT', `${path}/definition`, {
      ...largestProblem({ rules: stdin, programs: { reference, generator } }),
      revision: 1,
    });
    expect(await search()).toMatchObject({
      found: true,
      input: expect.stringMatching(/^\d+ \d+ \d+\n$/),
    });
  });

  test('with no reference, tests bring their answers', async () => {
    const { path, code, publish } = await createDraft(
      admin,
      largestProblem({ rules: stdin, programs: { reference: undefined } }),
    );
    expect(await admin.send('POST', `${path}/tests`, { input: '1 2' })).toMatchObject(
      refusal(422, 'invalidInput', 'expected answer'),
    );
    await admin.ok('POST', `${path}/tests`, { input: '1 2', expected: '3', sample: true });
    expect((await publish()).status).toBe(200);
    expect((await learner.submit(code(firstTwo))).verdict).toBe('AC');
    expect(
      (await learner.ok('POST', '/runs', { ...code(firstTwo), inputs: ['1 2\n'] })).verdict,
    ).toBe('AC');
    expect(await learner.send('POST', '/runs', { ...code(firstTwo), inputs: ['5'] })).toMatchObject(
      refusal(422, 'noReference'),
    );
  });

  test('a validator guards tests, runs and counterexamples, and only admins read its words', async () => {
    const validators = [python('n = eval(input())\nif len(n) < 3: exit("too few")\nexit(42)')];
    const { path, code, publish } = await createDraft(
      admin,
      largestProblem({ programs: { validators } }),
      ['[1,2,3]'],
    );
    expect(await admin.send('POST', `${path}/tests`, { input: '[1]' })).toMatchObject(
      refusal(422, 'invalidInput', 'too few'),
    );
    await publish();
    const first = code(largestAs('numbers[0]'));
    const run = await learner.send('POST', '/runs', { ...first, inputs: ['[1]'] });
    expect(run.body.detail).toBe('Input 1: The problem’s validator rejects this input.');
    expect(JSON.parse((await learner.ok('POST', '/stress-tests', first)).input)).toHaveLength(3);
  });
});

describe('tests', () => {
  test('are generated from a seed, with progress, and saved together', async () => {
    const { path, testNames } = await createDraft(admin, withReference('max(numbers)'));
    const generate = (changes) =>
      admin.send('POST', `${path}/tests/batches/generated`, {
        shape: 'random',
        sizes: [7],
        count: 3,
        seed: 5,
        ...changes,
      });
    expect(await generate({ sizes: [51] })).toMatchObject(
      refusal(422, 'sizeOutOfRange', 'from 1 to 50'),
    );
    expect(await generate({ shape: 'zigzag' })).toMatchObject(
      refusal(422, 'noSuchShape', 'checkerboard'),
    );

    const { body: batch } = await generate();
    expect(batch.tests.map(({ input }) => JSON.parse(input).length)).toEqual([7, 7, 7]);
    expect(await testNames()).toEqual([]);
    await admin.ok('POST', `${path}/tests/batches/${batch.id}`);
    expect(await testNames()).toEqual(['random-7-5', 'random-7-6', 'random-7-7']);

    const events = [];
    const request = { shape: 'random', sizes: [7], count: 2, seed: 7 };
    for await (const event of admin.events(`${path}/tests/batches/generated`, request))
      events.push(event);
    expect(events).toMatchObject([
      ...[0, 1, 2].map((done) => ({ progress: { done, total: 2 } })),
      {
        result: {
          tests: [{ name: 'random-7-8' }],
          warnings: [expect.stringContaining('random-7-7 was skipped')],
        },
      },
    ]);
  });

  test('are reordered, and come back to their place after a deletion', async () => {
    const { path, testNames } = await createDraft(admin, withReference('max(numbers)'), [
      '[1]',
      '[2]',
      '[3]',
      '[4]',
    ]);
    const ids = (await admin.get(`${path}/tests`)).items.map(({ id }) => id);
    expect(await admin.send('PUT', `${path}/tests/order`, { ids: ids.slice(1) })).toMatchObject(
      refusal(409, 'orderIncomplete'),
    );
    await admin.ok('PUT', `${path}/tests/order`, { ids: ids.toReversed() });
    await admin.ok('DELETE', `${path}/tests/${ids[2]}`);
    expect(await testNames()).toEqual(['test-1', 'test-4', 'test-2']);
    await admin.ok('POST', `${path}/tests/${ids[2]}/restore`);
    expect(await testNames()).toEqual(['test-1', 'test-4', 'test-3', 'test-2']);
  });

  test('open cut short when they are large', async () => {
    const path = '/problems/decompression/tests';
    const { id } = (await admin.get(path)).items.find(({ inputBytes }) => inputBytes > 2e6);
    const { input, isCut } = await admin.get(`${path}/${id}?cut=true`);
    expect([input.length, isCut]).toEqual([64 * 1024 + 1, true]);
  });

  test('say whose accepted code they would fail; a rejudge then changes those verdicts and says why', async () => {
    const { path, code, publish } = await createDraft(admin, withReference('max(numbers)'), [
      '[1,2]',
    ]);
    await publish();
    const lucky = await server.learner();
    const right = await learner.submit(code(largestAs('max(numbers)')));
    const wrong = await lucky.submit(code(largestAs('numbers[-1]')));
    const batch = await admin.ok('POST', `${path}/tests/batches`, {
      input: '[2,1]',
      name: 'falling',
    });
    expect(await admin.ok('POST', `${path}/tests/batches/${batch.id}/impact`)).toMatchObject({
      accepted: 2,
      checked: 2,
      failures: [{ submission: wrong.id, username: lucky.name, test: 'falling', verdict: 'WA' }],
    });
    const [{ id: sampleId }] = (await admin.get(`${path}/tests`)).items;
    await admin.ok('PATCH', `${path}/tests/${sampleId}`, { name: 'renamed' });
    expect((await lucky.get(`/submissions/${wrong.id}`)).isOutdated).toBe(false);
    await admin.ok('POST', `${path}/tests/batches/${batch.id}`);
    expect(await lucky.get(`/submissions/${wrong.id}`)).toMatchObject({
      verdict: 'AC',
      isOutdated: true,
    });

    const started = await admin.send('POST', `${path}/rejudge`);
    expect(started).toMatchObject({ status: 202, body: { scope: 'all' } });
    expect(await lucky.get(`/submissions/${wrong.id}?wait=true`)).toMatchObject({
      verdict: 'WA',
      isOutdated: false,
      history: [
        { verdict: 'AC', reasons: [] },
        { verdict: 'WA', reasons: ['A test was added.'] },
      ],
    });
    expect((await learner.get(`/submissions/${right.id}?wait=true`)).verdict).toBe('AC');
    expect((await admin.get(`${path}/rejudges`)).items).toMatchObject([
      { pending: 0, done: 2, changed: 1 },
    ]);
    expect((await admin.get(`${path}/rejudges/${started.body.id}/changes`)).items).toMatchObject([
      { submission: wrong.id, before: 'AC', after: 'WA', test: 'falling' },
    ]);
    expect(
      (await admin.get('/leaderboard')).items.find(({ username }) => username === lucky.name)
        ?.points ?? 0,
    ).toBe(0);
    expect((await lucky.get(`/submissions/${wrong.id}/counterexample`)).found).toBe(true);
  });

  test('are measured against mutants, and a survivor brings the test that catches it', async () => {
    const source =
      'function largest(numbers) {\n  return numbers.reduce((a, b) => (a > b ? a : b), -99);\n}';
    const programs = {
      reference: program('javascript', source),
      wrong: [python(largestAs('numbers[0]'), 'first')],
    };
    const rules = {
      input: {
        parameters: [
          { name: 'numbers', type: 'int[]', size: [{ min: 1, max: 3 }], min: -99, max: -97 },
        ],
      },
    };
    const { path } = await createDraft(admin, largestProblem({ rules, programs }), [
      '[-98,-97]',
      '[-98]',
    ]);
    const { report } = await admin.ok('POST', `${path}/strength`);
    expect(report.rows).toMatchObject([
      { name: 'first', verdicts: ['WA', 'AC'], outcome: 'caught' },
      {
        mutation: { line: 2, after: expect.stringContaining('a >= b') },
        outcome: 'indistinguishable',
      },
      { mutation: { after: expect.stringContaining('-100') }, outcome: 'indistinguishable' },
      {
        mutation: { after: expect.stringContaining('-98') },
        outcome: 'breakable',
        suggestion: { input: '[-99]' },
      },
    ]);
    await admin.ok('POST', `${path}/suggestions/${report.rows[3].suggestion.id}`);
    expect((await admin.get(`${path}/strength`)).report.isOutdated).toBe(true);
    expect((await admin.ok('POST', `${path}/strength`)).report.rows[3]).toMatchObject({
      outcome: 'caught',
      verdicts: ['AC', 'AC', 'WA'],
    });
  });

  test('that are suggested can be dismissed, and stay so', async () => {
    const { path, code } = await createDraft(admin, withReference('max(numbers)'), ['[1,2]']);
    const lucky = code(largestAs('numbers[-1]'));
    await admin.submit(lucky);
    const suggest = async () => {
      await admin.ok('POST', '/stress-tests', lucky);
      return (await admin.get(`${path}/suggestions`)).items;
    };
    const [{ id }] = await suggest();
    await admin.ok('DELETE', `${path}/suggestions/${id}`);
    expect(await suggest()).toEqual([]);
  });
});
