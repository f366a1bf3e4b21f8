import { backdate } from '../support/backdate';
import { RIGHT } from '../support/solutions';
import { expect, test } from './support/fixtures';

test('trying again opens the starter code, and a solve ends the reminder', async ({
  page,
  server,
  signIn,
  workspace,
}) => {
  const learner = await signIn();
  const path = '/problems/rotate-image';
  await learner.ok('POST', `${path}/editorial`);
  await learner.ok('PUT', `${path}/drafts`, { language: 'python', source: RIGHT.source });
  await learner.submit(RIGHT);
  await backdate(server, learner.name, 8);

  await page.goto('/');
  const reminder = page.getByText('Solved after the editorial');
  await expect(reminder).toBeVisible();
  await page.getByRole('button', { name: 'Start afresh' }).dblclick();
  await expect(workspace.language).toHaveValue('python');
  await workspace.expectCode((await learner.get(path)).starters.python);

  await workspace.paste(RIGHT);
  await workspace.submit('Accepted');
  await page.goto(`/users/${learner.name}`);
  await expect(page.getByText('Nothing to try again for now.')).toBeVisible();
});
