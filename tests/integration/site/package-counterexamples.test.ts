// Counterexamples for imported problems, and when a hidden test may be one.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startServer } from '../../support/server';
import { unzip, zipOf } from '../../support/zips';

let server, admin, learner;

beforeAll(async () => {
  // A busy machine must not bring the time cap into these results.
  server = await startServer({ NEMO_TIME_FACTOR: '4' });
  [admin, learner] = [await server.admin(), await server.learner()];
});
afterAll(() => server?.stop());

const SECRET = 735_918_264;
const FORMAT = 'INT(1, 1000, n) NEWLINE\nREP(n, SPACE) INT(-10^9, 10^9) END NEWLINE\n';
const READ = 'input()\nnumbers = list(map(int, input().split()))\n';
const LARGEST = `${READ}print(max(numbers))\n`;
const FROM_ZERO = `${READ}print(max([0] + numbers))\n`;
/** No search comes upon this by chance. */
const FAILS_ON_SECRET = `${READ}print(max(numbers) + (${SECRET} in numbers))\n`;

const lineOf = (numbers) => `${numbers.length}\n${numbers.join(' ')}\n`;
const AROUND_SECRET = Array.from({ length: 600 }, (_, index) =>
  index === 77 ? SECRET : 1e6 + index,
);

function packageOf(hidden, files = {}) {
  return zipOf({
    'problem.yaml': 'problem_format_version: 2025-09\nname: Largest\nlimits: {time_limit: 1}\n',
    'statement/problem.en.md': 'Print the largest number.\n',
    'data/sample/1.in': lineOf([4, 9, 2]),
    'data/sample/1.ans': '9\n',
    'data/secret/1.in': lineOf(hidden),
    'data/secret/1.ans': `${Math.max(...hidden)}\n`,
    'data/secret/2.in': lineOf([-50, -70]),
    'data/secret/2.ans': '-50\n',
    'submissions/accepted/largest.py': LARGEST,
    ...files,
  });
}

async function publish(slug, zip, fields = {}) {
  const { body } = await admin.upload('/problems/import', 'p.zip', zip, { slug, ...fields });
  await admin.ok('PUT', `/problems/${slug}/state`, { state: 'published' });
  return body.warnings;
}

async function edit(slug, change) {
  const address = `/problems/${slug}/definition`;
  const definition = await admin.get(address);
  await admin.ok('PUT', address, { ...definition, ...change(definition) });
}

const turn = (slug, counterexamplesFromTests) => edit(slug, () => ({ counterexamplesFromTests }));

async function searchFor(problem, source) {
  const { id, verdict } = await learner.submit({ problem, language: 'python', source });
  expect(verdict).toBe('WA');
  return learner.get(`/submissions/${id}/counterexample`);
}

const download = async (slug) =>
  Buffer.from(await (await admin.fetch('GET', `/problems/${slug}/export`)).arrayBuffer());

describe('a package whose validator is a Checktestdata script', () => {
  beforeAll(async () => {
    const zip = packageOf(AROUND_SECRET, { 'input_validators/format.ctd': FORMAT });
    expect(await publish('largest', zip)).toEqual([]);
  });

  test('gives a counterexample from its sample', async () => {
    const found = await searchFor('largest', FROM_ZERO);
    expect(found).toMatchObject({ input: '1\n-1\n', expected: '-1\n', isMinimal: true });
  });

  test('gives one from a hidden test only while that is turned on', async () => {
    const nothing = await searchFor('largest', FAILS_ON_SECRET);
    expect(nothing).toMatchObject({ found: false, tried: { endedBy: 'exhausted' } });
    expect(nothing.tried.largestCells).toBeLessThan(AROUND_SECRET.length);
    await turn('largest', true);
    expect((await searchFor('largest', FAILS_ON_SECRET)).input).toBe(lineOf([SECRET]));
  });

  test('is exported with the script and the switch, and says so when it comes back', async () => {
    await turn('largest', true);
    const zip = await download('largest');
    const names = Object.keys(await unzip(zip));
    expect(names.filter((name) => name.startsWith('input_'))).toEqual([
      'input_validators/format.ctd',
    ]);
    expect(await publish('again', zip)).toEqual([expect.stringContaining('hidden tests')]);
    const [first, second] = await Promise.all(
      ['largest', 'again'].map((slug) => admin.get(`/problems/${slug}/definition`)),
    );
    expect(second).toMatchObject({ programs: first.programs, counterexamplesFromTests: true });
    expect(await publish('exam', zip, { counterexamplesFromTests: 'false' })).toEqual([]);
    expect((await learner.get('/problems/exam')).counterexamplesFromTests).toBe(false);
  });
});

test('with no validator, only a short test is shown, and as it is', async () => {
  await publish('bare', packageOf(AROUND_SECRET));
  expect(await searchFor('bare', FROM_ZERO)).toMatchObject({ found: false, tried: null });
  await turn('bare', true);
  expect((await searchFor('bare', FROM_ZERO)).input).toBe(lineOf([-50, -70]));
  expect((await searchFor('bare', FAILS_ON_SECRET)).found).toBe(false);
});

test('a validator is not trusted beside one that cannot be run, or if it lets anything through', async () => {
  const files = { 'input_validators/format.ctd': FORMAT, 'input_validators/more.hs': 'main' };
  await publish('partial', packageOf([1], files));
  expect((await learner.get('/problems/partial')).canSearch).toBe(false);
  await publish('lax', packageOf([1], { 'input_validators/any.py': 'exit(42)\n' }));
  expect((await searchFor('lax', FROM_ZERO)).found).toBe(false);
});

test('with an input spec, too, a hidden test is shrunk only while that is turned on', async () => {
  await publish('specified', packageOf(AROUND_SECRET));
  const parameters = [
    { name: 'n', type: 'int', min: 1, max: 600 },
    { name: 'numbers', type: 'int[]', size: ['n'], min: -1e9, max: 1e9 },
  ];
  await edit('specified', ({ rules }) => ({ rules: { ...rules, input: { parameters } } }));
  expect((await searchFor('specified', FAILS_ON_SECRET)).found).toBe(false);
  await turn('specified', true);
  expect((await searchFor('specified', FAILS_ON_SECRET)).input).toBe(lineOf([SECRET]));
});

test('import refuses a switch that is neither true nor false', async () => {
  const fields = { counterexamplesFromTests: 'no' };
  const reply = await admin.upload('/problems/import', 'p.zip', packageOf([1]), fields);
  expect(reply).toMatchObject({
    body: { detail: expect.stringContaining('counterexamplesFromTests') },
  });
});

test('a class, its sampler and what its author dismissed travel in a package', async () => {
  const program = (name, text) => ({
    name,
    language: 'python',
    files: [{ name: `${name}.py`, text }],
  });
  const { rules } = await admin.get('/problems/largest/definition');
  const amount = { name: 'amount', type: 'int', min: 0, max: 9 };
  await admin.ok('POST', '/problems', {
    ...(await admin.get('/problems/largest/definition')),
    slug: 'counter',
    rules: {
      call: {
        mode: 'class',
        name: 'Counter',
        calls: { min: 1, max: 9 },
        methods: [{ name: 'add', returns: 'int', parameters: [amount] }],
      },
      input: { parameters: [] },
      comparison: { rule: 'values' },
      limits: rules.limits,
    },
    programs: {
      reference: program(
        'reference',
        'class Counter:\n    total = 0\n    def add(self, amount):\n        self.total += amount\n        return self.total\n',
      ),
      sampler: program(
        'sampler',
        'def sample(source):\n    return [["Counter", "add"], [[], [source.integer(0, 9)]]]\n',
      ),
    },
  });
  const cases =
    '[{"input": [["Counter", "add", "add"], [[], [2], [3]]], "expected": [null, 2, 5]}]';
  expect((await admin.upload('/problems/counter/tests/upload', 't.json', cases)).status).toBe(201);

  const files = await unzip(await download('counter'));
  const decisions = [{ property: 'ascending amount', isKept: false }];
  const additions = { ...JSON.parse(files['nemo-judge.json']), decisions };
  const zip = zipOf({ ...files, 'nemo-judge.json': JSON.stringify(additions) });
  await admin.upload('/problems/import', 'p.zip', zip, { slug: 'counted' });
  const again = await unzip(await download('counted'));
  expect(JSON.parse(again['nemo-judge.json'])).toEqual({ ...additions, slug: 'counted' });
  expect(additions.unplaced.sampler.name).toBe('sampler');
  expect(Object.values(again)).toContain('["Counter","add","add"]\n[[],[2],[3]]\n');
});
