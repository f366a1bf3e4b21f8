import type { Locator } from '@playwright/test';
import { expect, test } from './support/fixtures';

// It publishes a problem, which the other tests do not expect.
test.use({ ownServer: {} });

const RIGHT = `def best_run(numbers):
    best = run = numbers[0]
    for number in numbers[1:]:
        run = max(number, run + number)
        best = max(best, run)
    return best
`;
const ALLOWS_EMPTY = RIGHT.replace('return best', 'return max(best, 0)');
const HINT = 'A run cannot be empty.';
const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="80" height="20"><circle r="9"/></svg>';

test(
  'an admin makes a problem from nothing, and a learner is led to AC',
  { tag: '@full' },
  async ({ page, signIn, workspace, expectedStatuses }) => {
    const button = (name: string, within: Locator = page.locator('body')) =>
      within.getByRole('button', { name, exact: true });
    async function write(program: Locator, source: string) {
      await expect(program.locator('.view-lines')).toContainText('def best_run(');
      await program.locator('.view-lines').click();
      await page.evaluate((text) => navigator.clipboard.writeText(text), source);
      await page.keyboard.press('ControlOrMeta+A');
      await page.keyboard.press('ControlOrMeta+V');
      await expect(program.locator('.view-lines')).toContainText('numbers[1:]');
    }

    await signIn('admin');
    await page.goto('/admin');
    await page.getByRole('link', { name: 'New problem' }).click();
    await button('Create the draft').click();
    await expect(page.getByLabel('Title')).toBeFocused();
    await expect(page.getByLabel('Title')).toHaveAccessibleDescription('Fill this in.');

    await page.getByLabel('Title').fill('Best Run');
    await page
      .getByLabel('Statement', { exact: true })
      .fill('Find the greatest $\\sum a_i$ of a run. ');
    await page
      .locator('input[type=file]')
      .first()
      .setInputFiles({
        name: '그림 (1).svg',
        mimeType: 'image/svg+xml',
        buffer: Buffer.from(PICTURE),
      });
    const preview = page.getByRole('figure', { name: 'Preview: Statement' });
    await expect(preview.locator('.katex')).toBeVisible();
    await expect(preview.locator('img')).toHaveJSProperty('naturalWidth', 80);
    await page.getByLabel('Tags').fill('constructor, week 3.1');
    await page.getByLabel('Function name').fill('best_run');
    await page.getByLabel('Least value').fill('5000');
    await expect(page.getByLabel('Least value')).toHaveAccessibleDescription(/above its greatest/);
    await page.getByLabel('Least value').fill('-50');
    await expect(page.getByRole('figure', { name: 'Starter code' })).toContainText(
      'best_run = function(numbers)',
    );

    const reference = page.getByRole('region', { name: 'Reference solution' });
    await button('Add', reference).click();
    await reference.getByLabel('Programming language').selectOption('python');
    await write(reference, RIGHT);
    const wrong = page.getByRole('region', { name: 'Wrong solutions' });
    await button('Add', wrong).click();
    await wrong.getByLabel('Hint in English').fill(HINT);
    await write(wrong, ALLOWS_EMPTY);
    await button('Create the draft').click();

    const dialog = page.getByRole('dialog');
    async function addTest(input: string, isSample: boolean) {
      await button('Add tests').click();
      await dialog.getByLabel('Input', { exact: true }).fill(input);
      await dialog.getByLabel('as a sample').setChecked(isSample);
      await button('Preview', dialog).click();
      await button('Save', dialog).click();
      await page.getByRole('link', { name: 'publish the problem' }).click();
      await button('Publish').click();
    }
    expectedStatuses.push(422);
    await addTest('[2, -3, 4, -1, 5]', true);
    await expect(page.getByText('wrong solution mistake: AC on every test')).toBeVisible();
    await page.getByRole('link', { name: 'Tests', exact: true }).click();
    await addTest('[-7, -3, -9, -4, -8, -20]', false);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Best RunPublished');

    await signIn();
    await page.goto('/');
    await expect(page.getByRole('row', { name: 'Best Run' })).toContainText('constructorweek 3.1');
    await workspace.open('best-run');
    await expect(page.getByRole('article').locator('img')).toHaveJSProperty('naturalWidth', 80);
    await workspace.language.selectOption('python');
    expect(await workspace.code()).toContain('def best_run(self, numbers');
    await workspace.paste({ language: 'python', source: ALLOWS_EMPTY });
    await workspace.submit('Wrong answer');
    await expect(
      workspace.counterexample.getByRole('figure', { name: 'Input' }).getByRole('img'),
    ).toHaveAccessibleName('Array of 1: -1');
    await expect(workspace.counterexample.getByRole('note')).toHaveText(HINT);
    await workspace.paste({ language: 'python', source: RIGHT });
    await workspace.submit('Accepted');
  },
);
