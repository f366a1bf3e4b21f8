import { createDraft, largestAs, largestProblem } from '../support/problems';
import { expect, test } from './support/fixtures';

test('a learner reports a counterexample, and the author declares what the spec lacked', async ({
  page,
  workspace,
  signIn,
}) => {
  const admin = await signIn('admin');
  const { slug, path, code, publish } = await createDraft(admin, largestProblem(), ['[1,2]']);
  await publish();
  const stressTest = page.getByRole('button', { name: 'Stress test' });
  await workspace.open(slug);
  await workspace.paste(code(largestAs('numbers[-1]')));
  await stressTest.click();
  await workspace.counterexample.getByRole('button', { name: 'Report this input' }).click();
  await page.getByLabel('Which rule does it break?').fill('It is <b>not</b> sorted');
  await page.getByRole('button', { name: 'Send the report' }).click();
  await expect(workspace.counterexample).toContainText('author has been told');

  for (const input of ['[-3,1,1,4,9]', '[-9,-7,-5,-2]'])
    await admin.ok('POST', `${path}/tests`, { input });
  await stressTest.click();
  await expect(page.getByText('The search ended when')).toBeVisible();

  await page.goto(`/admin/problems/${slug}/tests`);
  await page.getByRole('link', { name: 'Questions (2 open)' }).click();
  await expect(page.getByText('It is <b>not</b> sorted')).toBeVisible();
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('button', { name: 'Declare' }).click();
  await expect(page.getByText('now states this: numbers is in ascending order.')).toBeVisible();
  await page.getByRole('button', { name: 'Close the report' }).click();
  await expect(page.getByText('No input is in doubt.')).toBeVisible();
  const { rules } = await admin.get(`${path}/definition`);
  expect(rules.input.parameters[0].order).toBe('ascending');
});
