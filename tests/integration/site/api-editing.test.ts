// Two admins at work on one problem, and changes that would leave it unsound.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { MAX_TESTS } from '@/lib/base/limits';
import { createDraft, largestAs, largestProblem, program } from '../../support/problems';
import { startServer } from '../../support/server';

let server, admin;

beforeAll(async () => {
  server = await startServer();
  admin = await server.admin();
});
afterAll(() => server?.stop());

const refusal = (status, code, detail = '') => ({
  status,
  body: { code, detail: expect.stringContaining(detail) },
});
const python = (text, name?) => program('python', text, name);
const solving = (expression, name?) => python(largestAs(expression), name);
const withReference = (expression, programs = {}) =>
  largestProblem({ programs: { reference: solving(expression), ...programs } });

async function draftWith(inputs, definition = withReference('max(numbers)')) {
  const draft = await createDraft(admin, definition, inputs);
  const ids = (await admin.get(`${draft.path}/tests`)).items.map(({ id }) => id);
  return { ...draft, ids, tests: `${draft.path}/tests`, edit: `${draft.path}/definition` };
}

describe('one test, opened by two admins', () => {
  test('keeps edits of different parts, and refuses the later edit of the same part', async () => {
    const { tests, ids } = await draftWith(['[1]']);
    const address = `${tests}/${ids[0]}`;
    const { revision } = await admin.get(address);
    await admin.ok('PATCH', address, { input: '[2]', revision });
    expect(await admin.ok('PATCH', address, { name: 'two', revision })).toMatchObject({
      name: 'two',
      input: '[2]',
    });
    for (const change of [{ input: '[3]' }, { name: 'three' }]) {
      expect(await admin.send('PATCH', address, { ...change, revision })).toMatchObject(
        refusal(409, 'testConflict'),
      );
    }
    // A program may send back all that it read.
    const stale = { name: 'test-1', input: '[1]', expected: '1', sample: false, revision };
    const merged = await admin.ok('PATCH', address, stale);
    expect(merged).toMatchObject({ name: 'two', input: '[2]', expected: '2', sample: false });
    await admin.ok('PATCH', address, { input: '[3]', revision: merged.revision });
  });

  test('cannot take the name of another, however that is typed', async () => {
    const { tests, ids, testNames } = await draftWith(['[1]', '[2]']);
    await admin.ok('PATCH', `${tests}/${ids[0]}`, { name: '경계' });
    expect(
      await admin.send('PATCH', `${tests}/${ids[1]}`, { name: ' 경계'.normalize('NFD') }),
    ).toMatchObject(refusal(409, 'testNameTaken'));

    await admin.ok('DELETE', `${tests}/${ids[0]}`);
    await admin.ok('PATCH', `${tests}/${ids[1]}`, { name: '경계' });
    await admin.ok('POST', `${tests}/${ids[0]}/restore`);
    expect(await testNames()).toEqual(['경계-2', '경계']);
  });
});

test('a move from a stale page undoes no other move, addition or deletion', async () => {
  const { tests, ids, testNames } = await draftWith(['[1]', '[2]', '[3]', '[4]', '[5]']);
  const [a, b, c, d, e] = ids;
  await admin.ok('PUT', `${tests}/order`, { ids: [a, c, b, d, e], moved: [c] });
  await admin.ok('POST', tests, { input: '[6]' });
  await admin.ok('DELETE', `${tests}/${d}`);
  await admin.ok('PUT', `${tests}/order`, { ids: [a, e, b, c, d], moved: [e] });
  expect(await testNames()).toEqual(['test-1', 'test-5', 'test-3', 'test-2', 'test-6']);
});

test('tests are deleted together, listed, and come back to their places under a new reference', async () => {
  const inputs = ['[1,2]', '[3,4]', '[5,6]', '[7,8]'];
  const { tests, edit, ids, testNames, publish } = await draftWith(inputs);
  await publish();
  const deletions = `${tests}/deletions`;
  expect(await admin.send('POST', deletions, { ids })).toMatchObject(refusal(422, 'lastTest'));
  const { id } = await admin.ok('POST', deletions, { ids: [ids[0], ids[2], ids[3]] });
  expect((await admin.get(deletions)).items).toMatchObject([{ id, count: 3, name: 'test-1' }]);

  await admin.ok('PUT', edit, {
    ...withReference('min(numbers)'),
    revision: 1,
    replaceAnswers: true,
  });
  await admin.ok('POST', tests, { input: '[7,8]', name: 'again' });
  const { warnings } = await admin.ok('POST', `${deletions}/${id}/restore`);
  expect(warnings).toEqual(['test-4 was skipped: it is the same input as “again”.']);
  expect(await testNames()).toEqual(['test-1', 'test-2', 'test-3', 'again']);
  expect((await admin.get(`${tests}/${ids[2]}`)).expected).toBe('5');
  expect((await admin.get(deletions)).items).toEqual([]);
});

describe('a reference', () => {
  /** Its answer file is a range, `low high`, which no output looks like. */
  const inRange = python(
    'import sys\nwords = open(sys.argv[2]).read().split()\nexit(42 if len(words) == 2 and int(words[0]) <= int(input()) <= int(words[1]) else 43)',
  );
  const onStdin = (reference, rule, programs = {}) =>
    largestProblem({
      rules: { call: { mode: 'stdin' }, input: { parameters: [] }, comparison: { rule } },
      programs: { reference: python(reference), ...programs },
    });
  const echo = 'print(input())';
  const rejected = refusal(422, 'checkerRejectsReference', 'answer file');

  test('passes every test, whichever way it came, or the test is refused', async () => {
    const generator = python('print(input().split()[-1])');
    const definition = onStdin(echo, 'checker', { checker: inRange, generator });
    const { tests, edit, code, testNames } = await draftWith([], definition);
    const { id } = await admin.ok('POST', tests, { input: '5', expected: '4 6', name: 'five' });

    const attempts = [
      () => admin.send('POST', tests, { input: '7' }),
      () => admin.send('POST', `${tests}/batches`, { input: '7' }),
      () => admin.send('POST', `${tests}/batches/generated`, { shape: 'random', sizes: [1] }),
      () => admin.upload(`${tests}/upload`, 'seven.txt', '7'),
      () => admin.send('PATCH', `${tests}/${id}`, { input: '7' }),
      () =>
        admin.send('PUT', edit, {
          ...onStdin('print(9)', 'checker', { checker: inRange }),
          revision: 1,
          replaceAnswers: true,
        }),
    ];
    for (const attempt of attempts) expect(await attempt()).toMatchObject(rejected);
    expect(await testNames()).toEqual(['five']);
    expect((await admin.submit(code(echo))).verdict).toBe('AC');
  });

  test('is asked about a new checker, and about a test that comes back under it', async () => {
    const { tests, edit, ids } = await draftWith(['5'], onStdin(echo, 'lines'));
    const checked = { ...onStdin(echo, 'checker', { checker: inRange }), revision: 1 };
    expect(await admin.send('PUT', edit, checked)).toMatchObject(rejected);
    await admin.ok('DELETE', `${tests}/${ids[0]}`);
    await admin.ok('PUT', edit, checked);
    expect(await admin.send('POST', `${tests}/${ids[0]}/restore`)).toMatchObject(rejected);
    expect((await admin.get(`${tests}/deletions`)).items).toHaveLength(1);
  });

  test('that answers differently each time gives no test', async () => {
    const { tests } = await draftWith(
      [],
      onStdin('import os\nprint(os.urandom(9).hex())', 'lines'),
    );
    expect(await admin.send('POST', tests, { input: '1' })).toMatchObject(
      refusal(422, 'referenceFailsTest', 'gets WA'),
    );
  });

  const solutions = [solving('max(numbers)', 'plain'), solving('sorted(numbers)[-1]', 'sorted')];
  const editTo = (expression) => ({ ...withReference(expression, { solutions }), revision: 1 });

  test('that every correct solution disagrees with is saved only after that was shown', async () => {
    const { edit, code } = await draftWith(['[1,2]'], editTo('max(numbers)'));
    await admin.submit(code(largestAs('max(numbers)')));
    const wrong = editTo('min(numbers)');
    expect(await admin.send('PUT', edit, { ...wrong, replaceAnswers: true })).toMatchObject(
      refusal(409, 'solutionsDisagree', 'plain, sorted'),
    );
    const { confirmation, ...preview } = await admin.ok('POST', `${edit}/preview`, wrong);
    const failure = { verdict: 'WA', test: 'test-1' };
    expect(preview).toMatchObject({
      solutions: { checked: 2, failures: [failure, failure], found: null },
      impact: { checked: 1, failures: [failure] },
    });
    await admin.ok('PUT', edit, { ...wrong, confirmation });
  });

  test('that is wrong only beyond the tests is found out, and a right one is simply saved', async () => {
    const { edit } = await draftWith(['[1,2]'], editTo('max(numbers)'));
    const wrong = editTo('max(numbers + [0])');
    expect(await admin.ok('POST', `${edit}/preview`, wrong)).toMatchObject({
      changedAnswers: [],
      solutions: { checked: 2, failures: [{}, {}], found: { input: '[-1]', expected: '0' } },
    });
    await admin.ok('PUT', edit, editTo('max(numbers[::-1])'));
  });
});

test('a confirmation replaces only the answers that its preview showed', async () => {
  const { tests, edit } = await draftWith(['[1,2]']);
  const change = { ...withReference('min(numbers)'), revision: 1 };
  const preview = () => admin.ok('POST', `${edit}/preview`, change);
  const { confirmation } = await preview();
  const { id } = await admin.ok('POST', tests, { input: '[3,4]' });
  expect(await admin.send('PUT', edit, { ...change, confirmation })).toMatchObject(
    refusal(409, 'previewOutdated'),
  );
  expect((await admin.get(`${tests}/${id}`)).expected).toBe('4');

  const renewed = await preview();
  await admin.ok('POST', tests, { input: '[5]' });
  await admin.ok('PUT', edit, { ...change, confirmation: renewed.confirmation });
  expect((await admin.get(`${tests}/${id}`)).expected).toBe('3');
});

test('images are saved with the edit or not at all, and none replaces another unawares', async () => {
  const { path, edit } = await draftWith([]);
  const svg = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}"/>`;
  const theirs = await admin.ok('PUT', `${path}/images/a.svg`, svg(1));
  const mine = await admin.ok('POST', '/images/a.svg', svg(2));
  const change = {
    ...withReference('max(numbers)'),
    points: 77,
    revision: 1,
    attachImages: [mine],
  };
  expect(await admin.send('PUT', edit, change)).toMatchObject(refusal(409, 'editConflict'));
  expect(await admin.get(edit)).toMatchObject({ points: 10, images: [theirs] });

  const gone = { ...change, attachImages: [{ name: 'b.svg', hash: 'ab' }] };
  expect(await admin.send('PUT', edit, gone)).toMatchObject(refusal(422, 'imageGone', 'b.svg'));
  expect(await admin.ok('PUT', edit, { ...change, detachImages: [theirs] })).toMatchObject({
    points: 77,
    images: [mine],
  });
});

test('an empty statement is not published, in any language, nor saved over a published one', async () => {
  const definition = withReference('max(numbers)');
  const blank = [...definition.texts, { locale: 'ko', title: '최댓값', statement: ' \n\u200b' }];
  const { edit, publish } = await draftWith(['[1]'], { ...definition, texts: blank });
  expect(await publish()).toMatchObject(refusal(422, 'emptyStatement', 'Korean'));
  await admin.ok('PUT', edit, { ...definition, revision: 1 });
  expect((await publish()).status).toBe(200);
  expect(await admin.send('PUT', edit, { ...definition, texts: blank, revision: 2 })).toMatchObject(
    refusal(422, 'emptyStatement'),
  );
});

test('tests beyond the limit are refused before any is run, and those it has take no room', async () => {
  const noReference = largestProblem({ programs: { reference: undefined } });
  const { tests, edit } = await draftWith([], noReference);
  const upload = (from, count, separator = ',') => {
    const rows = Array.from({ length: count }, (_, index) => from + index).map(
      (number) => `"[${Math.floor(number / 99)}${separator}${number % 99}]",1\n`,
    );
    return admin.upload(`${tests}/upload`, 'tests.csv', `input,expected\n${rows.join('')}`);
  };
  const { items } = (await upload(0, 3)).body;
  expect(items).toHaveLength(3);

  // This validator would be the first to refuse, had any work begun.
  const validators = [python('exit(42 if input() in ("[0,0]", "[0,1]", "[0,2]") else 1)')];
  const programs = { validators };
  await admin.ok('PUT', edit, { ...noReference, programs, revision: 1 });
  expect(await upload(3, MAX_TESTS - 2)).toMatchObject(refusal(422, 'tooManyTests'));
  expect(await upload(0, MAX_TESTS, ', ')).toMatchObject(refusal(422, 'invalidTest'));
});

test('a strength report knows which of its suggestions are tests by now', async () => {
  const wrong = [solving('numbers[0]', 'first')];
  const { path, tests } = await draftWith(['[2,1]'], withReference('max(numbers)', { wrong }));
  const { suggestion } = (await admin.ok('POST', `${path}/strength`)).report.rows[0];
  const isAdded = async () =>
    (await admin.get(`${path}/strength`)).report.rows[0].suggestion.isAdded;
  const accept = () => admin.ok('POST', `${path}/suggestions/${suggestion.id}`);
  expect(suggestion.isAdded).toBe(false);
  const { id } = await accept();
  expect(await isAdded()).toBe(true);
  await admin.ok('DELETE', `${tests}/${id}`);
  expect(await isAdded()).toBe(false);
  await accept();
});
