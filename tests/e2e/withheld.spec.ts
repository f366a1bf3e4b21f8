import { createClass } from '../support/classes';
import { rotateAfter } from '../support/solutions';
import { expect, test } from './support/fixtures';
import { inspect } from './support/inspect';

test.use({ ownServer: { NEMO_LANGUAGES: 'python,typescript' } });

const inHours = (hours: number) => new Date(Date.now() + hours * 3_600_000).toISOString();

test('an open page closes its help for an exam, and opens it on the release', async ({
  page,
  server,
  signIn,
  workspace,
}) => {
  const { teacher, add, createSet } = await createClass(server, { learners: 0 });
  await add(await signIn());
  await workspace.open('rotate-image');
  const help = ['Stress test', 'Step through my code', 'Replay'].map((name) =>
    page.getByRole('button', { name, exact: true }),
  );
  const replay = page.getByRole('group', { name: 'Replay' });
  for (const part of [...help, replay]) await expect(part).toBeVisible();

  const terms = { kind: 'exam', title: 'Midterm', problems: ['rotate-image'] };
  const { id } = await createSet({ ...terms, opensAt: inHours(-3), dueAt: inHours(1) });
  const notice = page.getByText(/All other help is closed until the exam has ended, at .*\d:\d\d/);
  await expect(notice).toBeVisible();
  for (const part of [...help, replay]) await expect(part).toHaveCount(0);

  await workspace.paste(rotateAfter('if len(matrix) > 4: return'));
  await page.keyboard.press('ArrowRight');
  await workspace.submit('Wrong');
  await expect(page.getByText('The search for a failing input is closed until')).toBeVisible();
  await expect(page.getByText(/It fails on the hidden test “#\d+”/)).toBeVisible();
  await page.getByRole('tab', { name: 'Editorial' }).click();
  await expect(page.getByText('The editorial is closed until the exam has ended')).toBeVisible();
  await page.getByRole('tab', { name: 'Statement' }).click();
  await inspect(page, 'withheld-submission');

  await teacher.ok('PUT', `/sets/${id}`, { ...terms, opensAt: inHours(-3), dueAt: inHours(-1) });
  await expect(
    page.getByText('All other help is closed until the teacher releases it'),
  ).toBeVisible();
  await teacher.ok('PUT', `/sets/${id}/release`);
  await expect(workspace.counterexample).toBeVisible();
  for (const part of [...help, replay]) await expect(part).toBeVisible();
});

test('in an exam, Run shows what the code gives on one’s own input, and no answer', async ({
  page,
  server,
  signIn,
  workspace,
}) => {
  const { add, createSet } = await createClass(server, { learners: 0 });
  const learner = await signIn();
  await add(learner);
  await createSet({ kind: 'exam', dueAt: inHours(1) });
  await learner.ok('PUT', '/problems/rotate-image/run-inputs', { inputs: ['[[1,2],[3,4]]'] });
  await workspace.open('rotate-image');
  await workspace.paste(rotateAfter());
  await page.keyboard.press('ArrowRight');
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await expect(workspace.verdict).toHaveText(/^Ran\s*1 input was not compared with an answer\.$/);
  await expect(page.getByRole('figure', { name: 'Your answer' })).toBeVisible();
  await expect(page.getByRole('figure', { name: 'Reference’s answer' })).toHaveCount(0);
  await inspect(page, 'withheld-run');

  await page.goto('/leaderboard/rotate-image');
  await expect(page.getByText(/keeps this closed until .*\(.+\)/)).toBeVisible();
});
