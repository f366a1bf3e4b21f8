import { createDraft, largestAs, largestProblem } from '../support/problems';
import { expect, test } from './support/fixtures';

test('the list keeps its search, filters and page in the address, on a phone', async ({
  page,
  signIn,
}) => {
  await signIn();
  await page.setViewportSize({ width: 360, height: 740 });
  const titles = page.getByRole('table').getByRole('link');
  const search = page.getByRole('searchbox', { name: 'Search the problems' });
  await page.goto('/?limit=2&difficulty=nonsense');

  await search.fill('분할정복');
  await search.press('Enter');
  await expect(titles).toHaveCount(2);
  await expect(page.getByText('2 problems', { exact: true })).toBeVisible();
  await page.getByLabel('Topic').selectOption({ label: 'in place' });
  await expect(page.getByText('No problem matches')).toBeVisible();
  await expect(page).toHaveURL(/tag=in-place/);

  await page.goBack();
  await expect(page.getByLabel('Topic')).toHaveValue('');
  await expect(search).toHaveValue('분할정복');
  await expect(titles).toHaveCount(2);

  await page.getByRole('link', { name: 'Clear the filters' }).click();
  await expect(search).toHaveValue('');
  await page.getByLabel('Topic').selectOption('grid');
  await expect(page.getByText('1–2 of 4 problems')).toBeVisible();
  const firstPage = await titles.allTextContents();
  await page.getByRole('link', { name: 'Next page' }).click();
  await expect(page.getByText('3–4 of 4 problems')).toBeVisible();
  expect(new Set([...firstPage, ...(await titles.allTextContents())]).size).toBe(4);

  await page.goto('/?tag=grid&limit=3&cursor=900');
  await expect(page.getByText('4–4 of 4 problems')).toBeVisible();
});

test.describe(() => {
  test.use({ ownServer: { NEMO_LANGUAGES: 'python,javascript' } });

  test(
    'hints that an admin writes open one at a time, and tags wait for the solve',
    { tag: '@full' },
    async ({ page, server, signIn, workspace }) => {
      const texts = [
        { locale: 'en', title: 'Largest', statement: 'Find it.', editorial: 'Use max.' },
      ];
      const definition = { ...largestProblem(), texts, tags: ['greedy'] };
      const problem = await createDraft(await signIn('admin'), definition, ['[1,2]']);
      await problem.publish();
      await page.goto(`/admin${problem.path}/edit`);
      await page.getByText('Hints (optional)').click();
      await page
        .getByRole('textbox', { name: 'Hints', exact: true })
        .fill('Look once.\n---\nKeep the best.');
      await expect(page.getByRole('figure', { name: 'Hints' })).toContainText(
        /Hint 2\s*Keep the best/,
      );
      await page.getByRole('button', { name: 'Save', exact: true }).click();
      await expect.poll(async () => (await server.stranger.get(problem.path)).clueCount).toBe(2);

      const learner = await signIn();
      await page.goto('/settings');
      await page.getByLabel('Hide a problem’s topics').check();
      await expect(page.getByText('Saved.')).toBeVisible();
      await workspace.open(problem.slug);
      await expect(page.getByText('Topics show once you solve it')).toBeVisible();

      await page.getByRole('tab', { name: 'Editorial' }).click();
      await page.getByRole('button', { name: 'See the hints first' }).click();
      await page.getByRole('button', { name: 'Open hint 1 of 2' }).dblclick();
      await expect(page.getByRole('region', { name: 'Hint 1' })).toContainText('Look once.');
      expect((await learner.get(`${problem.path}/clues`)).opened).toHaveLength(1);

      await page.getByRole('tab', { name: 'Statement' }).click();
      await workspace.paste(problem.code(largestAs('max(numbers)')));
      await workspace.submit('Accepted');
      await expect(page.getByText('greedy', { exact: true })).toBeVisible();
      await page.getByRole('tab', { name: 'Hints' }).click();
      await page.getByRole('button', { name: 'Open hint 2 of 2' }).click();
      await expect(page.getByRole('region', { name: 'Hint 2' })).toBeFocused();
      await page.getByRole('button', { name: 'Go to the editorial' }).click();
      await expect(page.getByText('Use max.')).toBeVisible();
    },
  );
});
