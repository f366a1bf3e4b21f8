import { largestProblem } from '../support/problems';
import { expect, test } from './support/fixtures';

const STATEMENT = String.raw`**정사각형(square)**을 그린다. **$N$**은 \(a_i\)의 개수이고, 값은 $5 and $10 &lt;b&gt; <i>x</i>.

\[\sum_{i=1}^{N} a_i\]

| 조건 | 점수 |
| - | - |
| $|S| \le 9$ | 30 |
`;

/** Chromium takes minutes to insert thousands of lines as typing, which `fill` does. */
function setValue(field, text) {
  return field.evaluate((area, value) => {
    area.setRangeText(value, 0, area.value.length);
    area.dispatchEvent(new Event('input', { bubbles: true }));
  }, text);
}

test('the preview shows what learners see, and outlives a text that never ends', async ({
  page,
  signIn,
}) => {
  const admin = await signIn('admin');
  const texts = [{ locale: 'en', title: 'Squares', statement: STATEMENT }];
  await admin.ok('POST', '/problems', { ...largestProblem(), slug: 'squares', texts });
  await page.goto('/problems/squares');
  const statement = page.locator('div.markdown');
  await expect(statement.locator('strong')).toHaveCount(2);
  await expect(statement.getByRole('cell', { name: '30' })).toBeVisible();
  await expect(statement).toContainText('$5 and $10 <b> <i>x</i>');
  const shown = await statement.innerHTML();

  await page.goto('/admin/problems/squares/edit');
  const preview = page.getByRole('figure', { name: 'Preview: Statement' }).locator('.markdown');
  await expect.poll(() => preview.innerHTML()).toBe(shown);

  const field = page.getByLabel('Statement', { exact: true });
  // The editorial and the programs have workers too, which stay.
  const closed = [];
  for (const worker of page.workers()) worker.on('close', () => closed.push(worker));
  await setValue(field, '*.*..*.*.*\n'.repeat(5000));
  // Until the pause after typing has passed, and the worker has the text.
  await page.waitForTimeout(1000);
  await setValue(field, 'Short *again*');
  await expect(preview.locator('em')).toHaveText('again');
  await expect.poll(() => closed.length).toBeGreaterThan(0);
});
