import { createDraft, largestProblem, program } from '../support/problems';
import { expect, test } from './support/fixtures';
import { HTML, inspect } from './support/inspect';

const values = [4, 0, 9, 2, 7, 5, 1, 8, 3, 6, 11, 10];
const REPLAY = {
  spoiler: true,
  frames: [
    {
      caption: { en: `First ${HTML}`, ko: '처음' },
      parts: [
        {
          kind: 'array',
          label: HTML,
          values: [HTML, null, 3],
          pointers: { i: 2, end: 3 },
          range: [0, 1],
          dimmed: [0],
        },
        { kind: 'bars', label: 'height', values, areas: [[0.5, 1.5, 4]], mark: [11] },
        { kind: 'stack', label: { en: 'Open', ko: '열린 괄호' }, values: ['(', '['] },
        {
          kind: 'list',
          label: 'head',
          values: [1, 2, 3],
          next: [null, 0, null],
          pointers: { prev: 1, next: null },
        },
        {
          kind: 'tree',
          label: 'root',
          values: [5, null, 8, 6],
          pointers: { node: 2 },
          dimmed: [0],
        },
        {
          kind: 'grid',
          label: 'table',
          rows: [[0, null]],
          rowHeadings: ['a'],
          columnHeadings: ['x', 'y'],
          changed: [[0, 0]],
        },
      ],
    },
    {
      caption: { en: 'Second', ko: '다음' },
      parts: [{ kind: 'queue', label: 'Waiting', values: [] }],
    },
    { caption: { en: 'Third', ko: '마지막' }, answer: '9' },
  ],
};

test.use({ ownServer: {} });

test('a replay of parts waits behind a warning, and is locked with the editorial', async ({
  page,
  server,
  signIn,
  workspace,
  expectedStatuses,
}) => {
  const admin = await server.admin();
  const tracer = program('javascript', `console.log(JSON.stringify(${JSON.stringify(REPLAY)}));`);
  const definition = largestProblem({ programs: { tracer } });
  const texts = definition.texts.map((text) => ({ ...text, editorial: 'Look at each.' }));
  const { slug, path, publish } = await createDraft(admin, { ...definition, texts }, ['[4,9]']);
  await publish();
  const learner = await signIn();
  await workspace.open(slug);

  const replay = page.getByRole('group', { name: 'Replay' });
  const reveal = page.getByRole('button', { name: 'Show the replay' });
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await page.getByRole('button', { name: 'Replay', exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText('gives away a way to solve');
  await expect(replay).toHaveCount(0);
  await page.keyboard.press('Escape');

  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.reload();
  await reveal.click();
  await expect(replay.getByRole('button', { name: 'Play' })).toBeFocused();
  const figure = (name: string) => replay.getByRole('figure', { name });
  for (const [name, spoken] of [
    [HTML, `Array of 3: ${HTML}, _, 3. i is at index 2. end is at index 3`],
    ['Open', 'Array of 2: (, [. top is at index 1'],
    ['head', 'Linked list of 3 nodes: 1 points to null, 2 (prev) points to 1, 3 points to null'],
    ['root', /Under 5: left none, right 8 \(node\)/],
    ['table', '1 by 2 grid: 0 _. Rows: a. Columns: x, y. Changed: [0][0]'],
  ] as const)
    await expect(figure(name).getByRole('img')).toHaveAccessibleName(spoken);
  await expect(figure(HTML)).toContainText('Outside it: end = 3');
  await expect(figure(HTML)).toContainText(`from index 0 to 1. Dimmed: ${HTML}.`);
  await expect(figure('head')).toContainText('next → null');
  const bars = figure('height').getByRole('img');
  await expect.poll(() => bars.evaluate((sheet) => sheet.scrollLeft)).toBeGreaterThan(0);
  await inspect(page, 'replay-parts');

  await page.keyboard.press('End');
  await expect(figure('Answer so far')).toContainText('9');
  await expect(figure('Waiting')).toBeVisible();
  await expect(figure('root')).toHaveCount(0);

  await admin.ok('PATCH', '/settings', { editorialLock: 'solved' });
  expectedStatuses.push(403);
  await page.reload();
  await expect(page.getByText('it is locked while the editorial is')).toBeVisible();
  const locked = { status: 403, body: { code: 'replayLocked' } };
  expect(await learner.send('POST', `${path}/traces`, { input: '[1]' })).toMatchObject(locked);
  expect(await server.stranger.send('GET', `${path}/samples/1/trace`)).toMatchObject(locked);
  await server.stranger.get('/problems/rotate-image/samples/1/trace');
});
