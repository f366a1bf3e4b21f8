import { expect, test } from './support/fixtures';

test('an admin edits a test, shows it as a sample and deletes it', async ({ page, signIn }) => {
  const admin = await signIn('admin');
  await admin.ok('POST', '/problems/decompression/tests', {
    name: 'draft',
    input: '[[1,1,0,0],[1,0,0,1],[0,0,1,1],[1,0,1,1]]',
  });
  const samples = async () => (await admin.get('/problems/decompression')).samples;
  await page.goto('/admin');
  await page.getByRole('listitem').filter({ hasText: 'Quadtree' }).getByRole('link').click();
  const dialog = page.getByRole('dialog');
  const input = dialog.getByLabel('Input', { exact: true });

  await page.getByRole('button', { name: 'Edit “draft”' }).click();
  await expect(dialog.getByRole('figure')).toContainText('"XX1110X0001X00101"');
  await input.fill((await samples())[0].input);
  await expect(dialog.getByRole('alert')).toContainText('already the test “sample-1”');
  await input.fill('[[1,1,0,0],[1,1,0,1],[0,0,1,1],[1,0,1,1]]');
  await dialog.getByLabel('Name').fill('final');
  await dialog.getByRole('button', { name: 'Save' }).click();

  await page.getByLabel('Show “final” as a sample').click();
  await expect(page.getByLabel('Show “final” as a sample')).toBeChecked();
  await expect(page.locator('tbody tr').nth(2)).toContainText('final');
  expect((await samples())[2].expected).toBe('"X1X0001X00101"');

  await page.getByRole('button', { name: 'Delete “final”' }).click();
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('Deleted “final”.')).toBeVisible();
  await expect(page.getByRole('rowheader', { name: 'final', exact: true })).toHaveCount(0);
  expect(await samples()).toHaveLength(2);
});
