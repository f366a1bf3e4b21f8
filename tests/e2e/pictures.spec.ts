import { RIGHT, solution } from '../support/solutions';
import { SPECS } from '../support/specs';
import { expect, test } from './support/fixtures';
import { inspect } from './support/inspect';

const cell = (page, row, column) =>
  page.getByRole('grid').getByLabel(new RegExp(`^Row ${row}, column ${column}\\b`));

async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+V');
}

test(
  'cells are clicked and resized, and the inputs outlast a reload and a sign-in',
  { tag: '@full' },
  async ({ page, workspace, signIn }) => {
    await workspace.open('colored-paper');
    await page.getByRole('button', { name: 'Decrease N' }).click();
    await page.getByRole('button', { name: 'Decrease N' }).click();
    await expect(page.getByRole('button', { name: 'Decrease N' })).toBeDisabled();
    await cell(page, 1, 1).click();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Space');
    const cells = page.getByRole('gridcell');
    await page.reload();
    await expect(cells).toHaveText(['0', '1', '0', '1']);

    const learner = await signIn();
    await page.reload();
    await expect
      .poll(async () => (await learner.get('/problems/colored-paper/run-inputs')).inputs?.[0])
      .toBe('2\n0 1\n0 1\n');
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await expect(cells).toHaveText(['0', '1', '0', '1']);
  },
);

test(
  'cells take typing and a spreadsheet, and the input is what they show',
  { tag: '@full' },
  async ({ page, workspace }) => {
    const inputs = page.getByRole('tabpanel', { name: 'Inputs' });
    async function expectText(text) {
      await inputs.getByRole('button', { name: 'Show as text' }).click();
      await expect(inputs.getByRole('textbox')).toHaveValue(text);
    }
    await workspace.open('friends-4-block');
    await cell(page, 1, 1).click();
    await paste(page, 'A\tB\r\nC\tD\r\nE\tF\r\n');
    await cell(page, 1, 2).click();
    await page.keyboard.type('xy7');
    await expect(inputs.getByRole('alert')).toContainText('contains "7"');
    await expectText('3\n2\n["AX","YD","EF"]');

    await workspace.open('rotate-image');
    await cell(page, 2, 2).click();
    await page.keyboard.type('-2000');
    await expect(inputs.getByRole('alert')).toContainText('must be from -1000 to 1000');
    await cell(page, 1, 1).click();
    await expect(cell(page, 2, 2)).toHaveValue('-2000');
    await expect(inputs.getByRole('alert')).toContainText('must be from -1000 to 1000');
    await expectText('[[1,2,3],[4,-2000,6],[7,8,9]]');
  },
);

test(
  'a 1024×1024 input is drawn on a canvas, edited and run',
  { tag: '@full' },
  async ({ page, workspace, signIn }) => {
    const learner = await signIn();
    const image = Array.from({ length: 1024 }, (_, row) => Array(1024).fill(Number(row >= 512)));
    await learner.ok('PUT', '/problems/decompression/run-inputs', {
      inputs: [JSON.stringify(image)],
    });
    await workspace.open('decompression');
    const map = page.getByRole('img', { name: '1024 by 1024 grid' });
    const redAt = (x, y) =>
      map
        .locator('canvas')
        .evaluate(
          (canvas, at) => canvas.getContext('2d').getImageData(...at, 1, 1).data[0],
          [x, y],
        );
    await expect.poll(() => redAt(0, 0)).toBe(255);
    const dark = await redAt(0, 1023);
    expect(dark).toBeLessThan(100);
    await cell(page, 1, 1).click();
    await expect.poll(() => redAt(0, 0)).toBe(dark);
    await map.click();
    await expect(page.getByText(/The cells start at row 5\d\d, column 5\d\d/)).toBeVisible();

    await workspace.paste(solution('decompression', 'solutions/reference.ts'));
    await page.getByRole('button', { name: 'Run', exact: true }).click();
    await expect(workspace.result('Your answer')).toHaveText(
      `"${'X'.repeat(10)}1${'000'.repeat(9)}011"`,
    );
    await expect(map).toBeVisible();
  },
);

test(
  'a large grid of nearly one value says so, and points out the other cells',
  { tag: '@full' },
  async ({ page, workspace, signIn }) => {
    const paper = Array.from({ length: 128 }, () => Array(128).fill(0));
    const textOf = () => `128\n${paper.map((row) => row.join(' ')).join('\n')}`;
    const white = textOf();
    paper[127][99] = 1;
    const inputs = [white, textOf()];
    await (await signIn()).ok('PUT', '/problems/colored-paper/run-inputs', { inputs });
    await workspace.open('colored-paper');
    await expect(page.getByText('128 by 128 cells, all 0.')).toBeVisible();
    await page.getByRole('button', { name: 'Input 2' }).click();
    await expect(page.getByText('all 0 but the one in row 128, column 100.')).toBeVisible();
  },
);

test(
  'a guest plays the statement’s replay, with no movement if motion is reduced',
  { tag: '@full' },
  async ({ page }) => {
    await page.goto('/problems/rotate-image');
    const replay = page.getByRole('group', { name: 'Replay' });
    const moving = replay.locator('g[style]').first();
    await replay.getByRole('button', { name: 'Next step' }).click();
    await expect(moving).toHaveCSS('animation-name', 'arrive');
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await expect(moving).toHaveCSS('animation-name', 'none');
    await replay.getByRole('button', { name: 'Play' }).click();
    await expect(replay).toContainText('Done');
    await expect(replay.getByRole('img', { name: /grid/ })).toHaveAccessibleName(
      '3 by 3 grid: 7 4 1; 8 5 2; 9 6 3',
    );
  },
);

test(
  'the editorial asks first before a solve, and a solve brings it and the plot',
  { tag: '@full' },
  async ({ page, workspace, signIn }) => {
    const learner = await signIn();
    const solutions = page.getByRole('region', { name: 'Solutions' });
    await workspace.open('friends-4-block');
    await page.getByRole('tab', { name: 'Editorial' }).click();
    expect((await learner.get('/problems/friends-4-block')).editorial).toBe('closed');
    await page.getByRole('button', { name: 'Open it anyway' }).click();
    await solutions.getByRole('button', { name: 'Python' }).click();
    await solutions.getByRole('button', { name: 'Open in the editor' }).click();
    await workspace.expectCode(solution('friends-4-block', 'solutions/column-strings.py').source);

    await workspace.open('rotate-image');
    await workspace.paste(RIGHT);
    const { testCount } = await learner.get(`/submissions/${await workspace.submit('Accepted')}`);
    const plot = page.getByRole('figure', { name: 'CPU time by input size' });
    await expect(plot.getByRole('img').locator('circle')).toHaveCount(testCount);
    await expect(plot.getByRole('img').locator('path')).toHaveCount(testCount);
    await page.getByRole('tab', { name: 'Editorial' }).click();
    await expect(solutions).toContainText('def rotate');
  },
);

test('a tree and a graph are drawn and edited, and a wrong tree has its first difference marked', async ({
  page,
  workspace,
  signIn,
}) => {
  const admin = await signIn('admin');
  const { rules } = SPECS.simpleGraph;
  const parameters = [...SPECS.tree.rules.input.parameters, ...rules.input.parameters];
  const source = (body) => `def solve(root, n, edges):\n  ${body}`;
  await admin.ok('POST', '/problems', {
    slug: 'shapes',
    points: 10,
    difficulty: 'easy',
    texts: [{ locale: 'en', title: 'Shapes', statement: 'Return the tree.', editorial: '' }],
    rules: { ...rules, call: { ...rules.call, returns: 'tree' }, input: { parameters } },
    programs: {
      reference: {
        name: 'reference',
        language: 'python',
        files: [{ name: 'reference.py', text: source('return root') }],
      },
    },
  });
  await admin.ok('POST', '/problems/shapes/tests', { input: '[3,9,20]\n3\n[[0,1]]', sample: true });
  await workspace.open('shapes');
  const statement = page.getByRole('article');
  await expect(statement.getByRole('listitem').first()).toHaveText('root has 0 to 30 nodes.');
  await expect(statement.getByRole('img', { name: /graph/ })).toHaveAccessibleName(
    'Undirected graph. Nodes: 0, 1, 2. Edges: 0 and 1.',
  );

  const inputs = page.getByRole('tabpanel', { name: 'Inputs' });
  const press = (name) => inputs.getByRole('button', { name, exact: true }).click();
  await press('Add a node at root.right.left');
  await page.keyboard.type('15');
  await inputs.getByLabel('root.left', { exact: true }).press('Shift+Delete');
  for (const name of ['Node 1', 'Node 0']) await press(name);
  await expect(inputs.getByRole('alert')).toHaveText('edges[1] repeats an earlier edge.');
  for (const name of ['Node 2', 'Node 0', 'Node 1', 'Remove the node']) await press(name);
  await inspect(page, 'editing a tree and a graph');
  await press('Show as text');
  await expect(inputs.getByRole('textbox')).toHaveValue('[3,null,20,15]\n2\n[[1,0]]');

  await workspace.paste({
    language: 'python',
    source: source('root.right.left = None; return root'),
  });
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  const result = page.getByRole('tabpanel', { name: 'Result' });
  await expect(result).toContainText(
    'The first difference is at root.right.left: your answer lacks 15.',
  );
  await expect(
    result.getByRole('figure', { name: 'Your answer' }).getByRole('img'),
  ).toHaveAccessibleName('Binary tree of 2 nodes. Root: 3. Under 3: left none, right 20.');
  await inspect(page, 'a wrong tree');
});
