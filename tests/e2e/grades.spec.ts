import { LOCALE_COOKIE } from '../../lib/i18n/locale';
import { createClass } from '../support/classes';
import { createDraft, largestAs, largestProblem, program } from '../support/problems';
import { expect, test } from './support/fixtures';
import { HTML, inspect } from './support/inspect';

test.use({ ownServer: { NEMO_LANGUAGES: 'python' } });

const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString();

test(
  "a gradebook of 30 sets shows a rejudge's change and another teacher's edit, and fits a phone",
  { tag: '@full' },
  async ({ page, context, server, signIn, expectedStatuses }) => {
    const { path, admin, teacher, learners, createSet } = await createClass(server);
    const [learner] = learners;
    const member = { role: 'learner', fullName: '김네모', studentNumber: '20260001' };
    await teacher.ok('PUT', `${path}/members/${learner.name}`, member);
    const reference = program('python', largestAs('max(numbers)'));
    const problem = await createDraft(admin, largestProblem({ programs: { reference } }), ['[1]']);
    await problem.publish();
    const problems = [problem.slug, 'rotate-image'];
    const set = await createSet({ title: `1주차 ${HTML}`, opensAt: inDays(-99), problems });
    for (let week = 2; week <= 30; week++)
      await createSet({
        title: `Week ${week}`,
        opensAt: inDays(week - 6),
        dueAt: inDays(week - 3),
      });
    await learner.submit(problem.code(largestAs('max(0, *numbers)')));
    await admin.ok('POST', `${problem.path}/tests`, { input: '[-5]' });
    await admin.ok('POST', `${problem.path}/rejudge`, {});
    await expect
      .poll(async () => (await teacher.get(`${path}/gradebook/changes`)).items)
      .toHaveLength(1);

    await signIn(teacher.name);
    await page.goto(path);
    await page.getByRole('link', { name: 'See the changes' }).click();
    const changes = page.getByRole('region', { name: 'A rejudge changed a grade' });
    await expect(changes).toContainText('from 10 to 0');
    await inspect(page, 'en gradebook');

    const dialog = page.getByRole('dialog');
    await changes.getByRole('button', { name: learner.name }).click();
    await dialog.getByLabel('Score').fill('111');
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(dialog).toContainText('Enter a number from 0 to 110.');
    await dialog.getByLabel('Score').fill('7');
    await dialog.getByLabel('Reason').fill(HTML);
    const theirs = { score: 5, reason: 'Half for the idea' };
    await admin.ok('PUT', `/sets/${set.id}/overrides/${learner.name}`, theirs);
    expectedStatuses.push(409);
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(dialog.getByRole('alert')).toContainText('admin has changed this grade');
    await expect(dialog).toContainText(theirs.reason);
    await inspect(page, 'en grade conflict');
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByRole('button', { name: '7, Set by a teacher' })).toBeVisible();

    await context.addCookies([{ name: LOCALE_COOKIE, value: 'ko', url: server.url }]);
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.setViewportSize({ width: 360, height: 740 });
    await page.reload();
    await inspect(page, 'ko gradebook');
    await page.getByRole('button', { name: '확인', exact: true }).click();
    await expect(page.getByText('10점에서 0점으로')).toBeHidden();
    await page.getByRole('button', { name: '김네모' }).click();
    await expect(dialog).toContainText('Week 30');
    await inspect(page, 'ko grades of one learner');

    await signIn(learner.name);
    await page.goto(`${path}/grades`);
    await page.getByText('1주차').click();
    await expect(page.getByText(`사유: ${HTML}`)).toBeVisible();
    await inspect(page, 'ko own grades');
  },
);
