import { WRONG } from '../support/solutions';
import { expect, test } from './support/fixtures';

test.use({ locale: 'ko-KR', colorScheme: 'dark' });

test("the site follows the browser's language and theme until they are switched", async ({
  page,
  workspace,
  signIn,
}) => {
  await signIn();
  const html = page.locator('html');
  await page.goto('/');
  await expect(html).toHaveAttribute('lang', 'ko');
  await page.getByRole('link', { name: '이미지 회전' }).click();
  await workspace.paste(WRONG);
  await page.getByRole('button', { name: '제출', exact: true }).click();
  await expect(page.getByRole('status').getByText('오답')).toBeVisible();
  await expect(workspace.editor).toHaveClass(/vs-dark/);

  await page.getByRole('button', { name: 'English' }).click();
  await expect(page.getByRole('heading', { name: 'Rotate Image' })).toBeVisible();
  await expect(workspace.verdict).toContainText('Wrong answer');
  await workspace.expectCode(WRONG.source);
  const themeSwitch = page.getByRole('button', { name: 'light and dark' });
  await expect(themeSwitch.locator('svg:visible')).toHaveClass(/sun/);
  await themeSwitch.click();
  await expect(workspace.editor).not.toHaveClass(/vs-dark/);

  await page.goto('/leaderboard');
  await expect(html).toHaveAttribute('lang', 'en');
  await expect(themeSwitch.locator('svg:visible')).toHaveClass(/moon/);
});
