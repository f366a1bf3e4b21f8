// Memory is the same at any speed, so it is what these tests measure.
import { LOCALE_COOKIE } from '../../lib/i18n/locale';
import { createCostlyProblem, HUNGRY } from '../support/costly-problem';
import { expect, test } from './support/fixtures';
import { inspect } from './support/inspect';

// A busy machine must not bring the caps on time into these results.
test.use({ ownServer: { NEMO_TIME_FACTOR: '3' } });

test('code that only a large input breaks gets a plot, its order and its line', async ({
  page,
  context,
  server,
  workspace,
  signIn,
}) => {
  const { slug } = await createCostlyProblem(await server.admin());
  await signIn();
  await workspace.open(slug);
  await workspace.paste({ language: 'python', source: HUNGRY });
  // The request is held back, so that there is time to cancel it.
  await page.route('**/growth', () => {}, { times: 1 });
  const id = await workspace.submit('Memory limit exceeded');

  const growth = page.getByRole('region', { name: 'How the memory grows' });
  await growth.getByRole('button', { name: 'Cancel' }).click({ timeout: 60_000 });
  await expect(growth).toContainText('The measurement was cancelled.');
  await expect(growth.getByRole('button', { name: 'Measure' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(growth).toContainText('Twice the input takes four times as much memory.', {
    timeout: 60_000,
  });
  await expect(growth.getByRole('figure')).toContainText('Your code: quadratic');
  await workspace.expectMarks('error', [4]);
  await inspect(page, 'growth in the workspace');
  await growth.getByText('The numbers').click();
  await expect(growth.getByRole('row').nth(1)).toHaveText(/^[\d,]+[\d.]+ MB[\d.]+ MB$/);
  await growth.getByRole('button', { name: 'Go to line 4' }).click();
  await expect(workspace.editor.getByRole('textbox').first()).toBeFocused();

  await signIn('admin');
  await context.addCookies([{ name: LOCALE_COOKIE, value: 'ko', url: server.url }]);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`/admin/submissions/${id}`);
  const inKorean = page.getByRole('region', { name: '입력 크기에 따른 메모리' });
  await expect(inKorean).toContainText('4번째 줄에서 메모리를 가장 많이 씁니다.');
  await inspect(page, 'growth on the admin’s page');
  await inKorean.getByRole('button', { name: '4번째 줄로 이동' }).click();
  await expect(page.locator('[data-first-line]:visible')).toBeInViewport();
});
