import { createClass } from '../support/classes';
import { RIGHT } from '../support/solutions';
import { expect, test } from './support/fixtures';
import { inspect } from './support/inspect';

test.use({ ownServer: { NEMO_LANGUAGES: 'python,typescript' }, timezoneId: 'Asia/Seoul' });

test(
  'a teacher sets homework and an exam, an assistant extends it, and the learner sees their terms',
  { tag: '@full' },
  async ({ page, server, signIn }) => {
    test.slow();
    const { path, admin, teacher, assistant, learners } = await createClass(server);
    const [learner, other] = learners;
    const problems = ['colored-paper', 'rotate-image'];
    await admin.ok('POST', '/tracks', {
      slug: 'grids',
      texts: [{ locale: 'en', title: 'Grids' }],
      problems,
    });
    const dialog = page.getByRole('dialog');
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click();

    await signIn(teacher.name);
    await page.goto(path);
    await press('New set');
    await expect(dialog).toContainText('Asia/Seoul');
    await page.getByLabel('Title', { exact: true }).fill('Week 1');
    await page.getByLabel('Due', { exact: true }).fill('2099-03-02T23:59');
    await page.getByLabel('Late penalty').fill('10');
    await page.getByLabel('for each day').check();
    await page.getByLabel('Hints').uncheck();
    await expect(page.getByLabel('Swift')).toBeHidden();
    await page.getByLabel('Python', { exact: true }).check();
    await page.getByLabel('Add the problems of a track').selectOption({ label: 'Grids' });
    await dialog.getByRole('button', { name: /Rotate.* up/ }).click();
    await inspect(page, 'homework form');
    await press('Save');
    await expect(dialog).toBeHidden();
    const [set] = (await teacher.get('/sets')).items;
    expect(set).toMatchObject({
      dueAt: '2099-03-02T14:59:00.000Z',
      helpOff: ['hints'],
      problems: problems.toReversed().map((slug) => ({ slug })),
    });

    await press('New set');
    await page.getByLabel('Title', { exact: true }).fill('Midterm');
    await page.getByLabel('Kind', { exact: true }).selectOption('exam');
    await expect(page.getByLabel('Late penalty')).toBeHidden();
    await page.getByLabel('Opens', { exact: true }).fill('2099-04-01T09:00');
    await page.getByLabel('Ends', { exact: true }).fill('2099-04-01T18:00');
    await page.getByLabel('Minutes for each learner').fill('90');
    await dialog.getByRole('checkbox', { name: /Rotate/ }).check();
    await page.getByRole('button', { name: 'Save' }).dblclick({ delay: 100 });
    await expect(dialog.getByRole('alert')).toContainText('practised from another account');
    expect((await teacher.get('/sets')).items).toHaveLength(1);
    await inspect(page, 'exam form');
    await press('Save anyway');
    await expect(page.getByRole('link', { name: 'Midterm' })).toBeVisible();
    await inspect(page, 'class sets');

    const solve = await learner.submit(RIGHT);
    await signIn(assistant.name);
    await page.goto(`/sets/${set.id}/manage/extensions`);
    await expect(page.getByRole('button', { name: 'Edit set' })).toBeHidden();
    await press('Give an extension');
    await dialog.getByLabel('Learner').fill(learner.name);
    await page.getByLabel('New due time').fill('2099-03-05T23:59');
    await page.getByLabel('Reason', { exact: true }).fill('In hospital');
    await inspect(page, 'extension form');
    await press('Save');
    await expect(page.getByRole('main').getByRole('listitem')).toContainText(
      /Until Mar 5, 2099, 11:59.*In hospital/,
    );
    await inspect(page, 'extensions');
    await page.getByRole('link', { name: 'Progress' }).click();
    const cell = page.getByRole('link', { name: 'Solved, 1 try' });
    await expect(cell).toBeVisible();
    await inspect(page, 'progress');
    await cell.click();
    await expect(page).toHaveURL(`/submissions/${solve.id}`);
    await expect(page.getByRole('main')).toContainText('def rotate');

    await signIn(learner.name);
    for (const address of ['/', '/sets', '/problems/rotate-image', `/sets/${set.id}`]) {
      await page.goto(address);
      await expect(page.getByText(/Due Mar 5, 2099, 11:59.PM · Extended/)).toBeVisible();
      await expect(page.getByText(/loses 10% for each day begun · Only in Python/)).toBeVisible();
      await expect(page.getByRole('main')).not.toContainText('Midterm');
      await inspect(page, `own terms at ${address}`);
    }
    await expect(page.getByText('Reason: In hospital')).toBeVisible();
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Calendar file' }).click();
    expect((await download).suggestedFilename()).toBe('nemo-judge.ics');

    await assistant.ok('DELETE', `/sets/${set.id}/extensions/${learner.name}`);
    await expect(page.getByText(/Due Mar 2, 2099/)).toBeVisible();
    await signIn(other.name);
    expect((await page.request.get(`/sets/${set.id}/manage/extensions`)).status()).toBe(404);
  },
);
