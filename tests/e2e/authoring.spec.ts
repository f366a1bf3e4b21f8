import { expect, test } from './support/fixtures';

// It publishes problems, which the other tests do not expect.
test.use({ ownServer: {} });

const TREE = `class Solution:
    def maxDepth(self, root: Optional[TreeNode]) -> int:
        return 1 + max(self.maxDepth(root.left), self.maxDepth(root.right)) if root else 0
`;
const CLASS = `class Tally:
    def __init__(self, start: int):
        self.total = start
    def add(self, val: int) -> None:
        self.total += val
    def read(self) -> int:
        return self.total
`;
const DEGREE = `n, m = map(int, input().split())
print(sum('1' in input().split() for _ in range(m)))
`;

async function pasteCode(page, source) {
  await page.getByRole('button', { name: 'Paste code' }).click();
  await page.getByLabel('Code', { exact: true }).fill(source);
  await page.getByLabel('make it the reference').check();
  await page.getByRole('button', { name: 'Fill in the form' }).click();
}

async function pasteGraph(page) {
  await page.getByRole('button', { name: 'Paste samples' }).click();
  await page.getByLabel('Sample input 1').fill('4 2\n1 2\n3 4');
  await page.getByLabel('Sample input 2').fill('3 3\n1 2\n2 3\n1 3');
  await expect(page.getByRole('figure', { name: 'Proposed layout' })).toContainText('int[m][2]');
  await page.getByRole('button', { name: 'Fill in the form' }).click();
  await page.getByLabel('Parameter name').first().fill('towns');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('combobox', { name: 'Number of nodes' })).toHaveValue('towns');
  const reference = page.getByRole('region', { name: 'Reference solution' });
  await reference.getByRole('button', { name: 'Add', exact: true }).click();
  const file = { name: 'degree.py', mimeType: 'text/plain', buffer: Buffer.from(DEGREE) };
  await reference.locator('input[type=file]').first().setInputFiles(file);
  await expect(reference.getByLabel('Programming language')).toHaveValue('python');
}

for (const [title, describeInput, samples, tag] of [
  ['Tree', (page) => pasteCode(page, TREE), 1, []],
  ['Class', (page) => pasteCode(page, CLASS), 1, ['@full']],
  ['Graph', pasteGraph, 2, ['@full']],
]) {
  test(`${title}: from a paste to a published problem`, { tag }, async ({ page, signIn }) => {
    test.slow();
    const button = (name) => page.getByRole('button', { name });
    await signIn('admin');
    await page.goto('/admin/problems/new');
    await page.getByLabel('Title').fill(title);
    await page.getByLabel('Statement', { exact: true }).fill('Solve it.');
    await describeInput(page);
    const generated = page.getByRole('region', { name: 'Generated inputs' });
    await expect(generated.locator('> ul > li')).toHaveCount(12);
    await button('Create the draft').click();

    await button('Write a test suite').click();
    await expect(page.getByText(/\d\d tests were kept/)).toBeVisible({ timeout: 60_000 });
    await button(/^Save \d+ tests/).click();
    await expect(page.getByRole('checkbox', { name: 'as a sample', checked: true })).toHaveCount(
      samples,
    );
    await page.getByRole('link', { name: 'publish the problem' }).click();
    await button('Publish').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${title}Published`);
  });
}
