import { readFile } from 'node:fs/promises';
import { HANGUL, inCp949 } from '../support/encodings';
import { WRONG } from '../support/solutions';
import { expect, sendCredentials, test } from './support/fixtures';

test(
  'an admin enrols a class from a file, resets a password and suspends',
  { tag: '@full' },
  async ({ page, server, signIn, expectedStatuses }) => {
    expectedStatuses.push(422);
    await signIn('admin');
    await page.goto('/admin/people');
    const dialog = page.getByRole('dialog');
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click();

    await press('Create accounts');
    const buffer = inCp949(`name\r\n${HANGUL}\r\n0 07\r\n`);
    await dialog
      .locator('[type=file]')
      .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
    await press('Create');
    await expect(dialog.getByRole('alert')).toContainText(/3.*no spaces/);
    const list = dialog.getByLabel('List of names');
    await list.fill((await list.inputValue()).replace('0 07', '007'));
    await press('Create');
    const password = await dialog.locator('code').first().innerText();
    await page.keyboard.press('Escape');
    await expect(dialog.getByRole('alert')).toContainText('not downloaded');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      dialog.getByRole('link').click(),
    ]);
    expect(await readFile(await download.path(), 'utf8')).toContain(
      `\uFEFFName,Password\r\n${HANGUL},${password}\r\n"=""007""",`,
    );
    await press('Done');

    await page.getByRole('searchbox').fill('방각');
    await press('Search');
    await expect(page.locator('tbody tr')).toHaveCount(1);
    await press(`Reset the password of ${HANGUL}`);
    await press('Reset password');
    await server.stranger.signIn(HANGUL, await dialog.locator('pre').innerText());
    await press('Done');
    await press(`Suspend ${HANGUL}`);
    await press('Suspend');
    await expect(page.locator('tbody tr')).toContainText('Suspended');
    await page.getByRole('link', { name: 'Log', exact: true }).click();
    await expect(page.getByText(`admin suspended ${HANGUL}.`)).toBeVisible();
  },
);

test(
  'an admin finds a submission and rejudges it',
  { tag: '@full' },
  async ({ page, server, signIn }) => {
    const learner = await server.learner();
    const { id } = await learner.submit(WRONG);
    await signIn('admin');
    await page.goto('/admin/submissions?cursor=nonsense');
    await page.getByLabel('Person').fill(learner.name);
    await page.getByLabel('Verdict').selectOption('WA');
    await page.getByRole('button', { name: 'Filter' }).click();
    await expect(page).toHaveURL(/user=user-.*verdict=WA/);
    await page.getByRole('link', { name: `#${id}` }).click();
    await expect(page.getByText('def rotate(matrix)')).toBeVisible();
    await page.getByRole('button', { name: 'Rejudge' }).click();
    await expect(page.getByRole('list', { name: 'Judgements' }).getByRole('listitem')).toHaveCount(
      2,
    );
  },
);

test.describe(() => {
  test.use({ ownServer: { NEMO_WORKERS: '0' } });

  test(
    'the sign-up page follows the setting',
    { tag: '@full' },
    async ({ page, context, signIn }) => {
      const admin = await signIn('admin');
      await page.goto('/admin/settings');
      await page.getByLabel('By invitation').check();
      await page.getByLabel('Invitation code').fill('spring-class');
      await page.getByRole('button', { name: 'Save' }).click();
      await expect(page.getByText('Saved.')).toBeVisible();

      await context.clearCookies();
      await page.goto('/sign-up');
      await page.getByLabel('Invitation code').fill('spring-class');
      await sendCredentials(page, 'Create account', 'invited');
      await expect(page).toHaveURL('/');

      await context.clearCookies();
      await admin.ok('PATCH', '/settings', { signUp: 'closed' });
      await page.goto('/sign-up');
      await expect(page.getByText('Sign-up is closed')).toBeVisible();
      await expect(page.getByLabel('Password')).toHaveCount(0);
    },
  );
});
