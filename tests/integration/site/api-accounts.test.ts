// What keeps accounts safe with no setting changed.
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { BrowserClient, browserOf, outcomeOf } from '../../support/browser-client';
import { PASSWORD, uniqueName } from '../../support/client';
import { startServer } from '../../support/server';

let server, stranger, admin;

beforeAll(async () => {
  server = await startServer({
    NEMO_WORKERS: '0',
    NEMO_PUBLIC_URL: 'http://judge.invalid',
    NEMO_SIGN_UPS_PER_HOUR: '25',
  });
  [stranger, admin] = [server.stranger, await server.admin()];
});
afterAll(() => server?.stop());

const times = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));
const tally = (outcomes) =>
  Object.fromEntries(
    [...new Set(outcomes)].map((one) => [one, outcomes.filter((each) => each === one).length]),
  );
const latestInLog = async () => (await admin.get('/admin-actions?limit=1')).items[0].sentence;

test('a site takes the zone of the first admin’s browser, and of no other', async () => {
  const signIn = (name, timeZone) =>
    new BrowserClient(stranger).signIn(name, PASSWORD, { timeZone });
  await signIn((await server.learner()).name, 'Asia/Tokyo');
  expect((await signIn('admin', 'Etc/Unknown')).status).toBe(204);
  await signIn('admin', 'Asia/Seoul');
  await signIn('admin', 'Europe/Paris');
  expect((await admin.get('/settings')).timeZone).toBe('Asia/Seoul');
  expect(await latestInLog()).toContain('Asia/Seoul');
});

test('the set-up link gives a new site its zone too', async () => {
  const fresh = await startServer({ NEMO_WORKERS: '0', NEMO_ADMIN_PASSWORD: undefined });
  onTestFinished(() => fresh.stop());
  const [, token] = /setup\?token=(\S+)/.exec(fresh.output());
  const browser = new BrowserClient(fresh.stranger);
  const body = { username: 'teacher', password: PASSWORD, token, timeZone: 'Asia/Seoul' };
  await browser.send('POST', '/session/first-admin', body);
  expect((await browser.client.get('/settings')).timeZone).toBe('Asia/Seoul');
});

describe('wrong passwords', () => {
  const guess = (browser, name) => outcomeOf(browser.signIn(name, 'a guess!'));

  test('lock out strangers, but no browser that has signed in to that account', async () => {
    const [owner, classmate] = [await server.learner(), await server.learner()];
    const shared = await browserOf(stranger, owner.name);
    await shared.send('DELETE', '/session');
    await shared.signIn(classmate.name);
    const guesser = await browserOf(stranger, classmate.name);
    expect(tally(await times(11, () => guess(guesser, owner.name)))).toEqual({
      '401 wrongCredentials': 10,
      '429 tooManyGuesses': 1,
    });

    expect(await outcomeOf(shared.signIn(owner.name))).toBe('204');
    const change = { password: PASSWORD, newPassword: 'another password' };
    expect(await outcomeOf(shared.send('PUT', '/account/password', change))).toBe('204');
    expect(await outcomeOf(guesser.signIn(owner.name, change.newPassword))).toBe(
      '429 tooManyGuesses',
    );
  });

  test('are limited on such a browser too, and for it alone', async () => {
    const { name } = await server.learner();
    const [school, home] = [await browserOf(stranger, name), await browserOf(stranger, name)];
    expect(tally(await times(11, () => guess(school, name)))['429 tooManyGuesses']).toBe(1);
    expect(await outcomeOf(home.signIn(name))).toBe('204');
  });
});

test('a name or a password of nothing but combining marks is refused unread', async () => {
  const marks = `a${'\u0301\u0316'.repeat(400_000)}`;
  const send = (route, username, password) =>
    outcomeOf(stranger.send('POST', route, { username, password }));
  expect(await send('/tokens', marks, PASSWORD)).toBe('401 wrongCredentials');
  expect(await send('/tokens', 'nobody', marks)).toBe('401 wrongCredentials');
  expect(await send('/accounts', marks, PASSWORD)).toBe('422 nameInvalid');
});

describe('sign-up', () => {
  const signUp = (address, fields, route = '/session/new-account') =>
    outcomeOf(
      stranger
        .with({ 'X-Forwarded-For': address })
        .send('POST', route, { username: uniqueName(), password: PASSWORD, ...fields }),
    );
  const invite = async (invitationCode) => {
    onTestFinished(() => admin.ok('PATCH', '/settings', { signUp: 'open' }));
    await admin.ok('PATCH', '/settings', { signUp: 'invitation', invitationCode });
  };
  const [WRONG, WAIT] = ['403 wrongInvitation', '429 tooManyInvitationGuesses'];

  test('a guesser waits, even with the right code, while a class at the same address joins', async () => {
    const [school, invitation] = ['192.0.2.1', 'the right one'];
    await invite(invitation);
    const byProgram = await times(35, (guess) =>
      signUp(school, { invitation: `${guess}` }, '/accounts'),
    );
    const byHand = await times(12, (guess) =>
      signUp(school, { invitation: `${guess}`, formId: 'a' }),
    );
    expect([tally(byProgram), tally(byHand)]).toEqual([
      { [WRONG]: 30, [WAIT]: 5 },
      { [WRONG]: 10, [WAIT]: 2 },
    ]);

    expect(await signUp(school, { invitation, formId: 'b' })).toBe('204');
    expect(await signUp('192.0.2.2', { invitation }, '/accounts')).toBe('201');
    expect(await signUp(school, { invitation }, '/accounts')).toBe(WAIT);
    expect(await signUp(school, { invitation, formId: 'a' })).toBe(WAIT);
  });

  test('one who poses as many forms is stopped too, and the invitation link still works', async () => {
    const school = '192.0.2.3';
    await invite('the first code');
    const page = await (
      await fetch(`${server.url}/admin/settings`, { headers: admin.headers })
    ).text();
    const [, invitation] = /judge\.invalid\/sign-up\?invitation=([\w-]+)/.exec(page);
    const guesses = await times(201, (guess) =>
      signUp(school, { invitation: 'x', formId: `${guess}` }),
    );
    expect(tally(guesses)).toEqual({ [WRONG]: 200, [WAIT]: 1 });
    expect(await signUp(school, { invitation })).toBe('204');
    await invite('the second code');
    expect(await signUp('192.0.2.4', { invitation })).toBe(WRONG);
  });

  test('is limited for each address, and a refused name does not count', async () => {
    expect(await signUp('192.0.2.5', { username: 'admin' })).toBe('409 nameTaken');
    const outcomes = await times(26, () => signUp('192.0.2.5', {}, '/accounts'));
    expect(tally(outcomes)).toEqual({ 201: 25, '429 tooManySignUps': 1 });
    expect(await signUp('192.0.2.6')).toBe('204');
  });
});

describe('an admin’s token', () => {
  const takeOver = (by, name) =>
    Promise.all([
      outcomeOf(by.send('POST', `/people/${name}/password`)),
      outcomeOf(by.send('PUT', `/people/${name}/name`, { username: 'out-of-the-way' })),
      outcomeOf(by.send('DELETE', `/people/${name}`)),
    ]);
  const promote = (by, { name }) => by.send('PUT', `/people/${name}/role`, { role: 'admin' });

  test('cannot take over its account', async () => {
    expect(tally(await takeOver(admin, 'ADMIN'))).toEqual({ '403 notWithToken': 3 });
  });

  test('nor through admins whom it promotes, or whose password it learns', async () => {
    const [first, second, colleague] = await times(3, () => server.learner());
    const owner = await browserOf(stranger, 'admin');
    await promote(owner, colleague);
    await promote(admin, first);
    const asFirst = await browserOf(stranger, first.name);
    await promote(asFirst, second);
    const { password } = await admin.ok('POST', `/people/${colleague.name}/password`);
    const asColleague = await browserOf(stranger, colleague.name, password);
    for (const puppet of [asFirst, second, asColleague])
      expect(tally(await takeOver(puppet, 'admin'))).toEqual({ '403 adminViaToken': 3 });

    // In a browser, the owner can vouch for one of them.
    await promote(owner, first);
    expect(await outcomeOf(asFirst.send('PUT', '/people/admin/name', { username: 'admin' }))).toBe(
      '204',
    );
  });
});

describe('an account from a class list', () => {
  test('is deleted only by an admin, and its owner chooses whether strangers see its name', async () => {
    const [{ username, password }] = (await admin.ok('POST', '/people', uniqueName())).items;
    const browser = await browserOf(stranger, username, password);
    expect((await browser.send('PATCH', '/account', { showsName: true })).body).toEqual({
      username,
      isEnrolled: true,
      showsName: true,
      sharesCode: true,
      hidesTags: false,
    });
    expect(await outcomeOf(browser.send('DELETE', '/account', { password }))).toBe(
      '403 deleteEnrolled',
    );
    await admin.ok('DELETE', `/people/${username}`);
    expect(await outcomeOf(browser.signIn(username, password))).toBe('401 wrongCredentials');
    expect(await latestInLog()).toBe(`admin deleted the account ${username}.`);
  });

  test('is not created from a list in doubt, and the refusal says how to settle it', async () => {
    const list = 'Anderson, Christopher';
    const { status, body } = await admin.send('POST', '/people', list);
    expect([status, body.code]).toEqual([422, 'rosterAmbiguous']);
    expect(await admin.ok('POST', '/class-lists/preview', list)).toMatchObject({
      doubt: expect.stringContaining('2 columns'),
      items: [{ line: 1, username: 'Anderson', password: null, fault: null }],
    });
    const { items } = await admin.ok('POST', `/people${/\?\S+$/.exec(body.detail)[0]}`, list);
    expect(items).toEqual([{ username: 'Anderson', password: expect.any(String) }]);
    const again = await admin.ok(
      'POST',
      '/class-lists/preview',
      'name,pw\nAnderson\nlee,open,sesame',
    );
    expect(again.items.map(({ fault }) => fault)).toEqual([
      expect.stringContaining('taken'),
      expect.stringContaining('more columns'),
    ]);
  });

  test('has its password held for the admin who made it, until it is saved or changed', async () => {
    const teacher = await server.learner();
    await admin.ok('PUT', `/people/${teacher.name}/role`, { role: 'admin' });
    const { items } = await teacher.ok(
      'POST',
      '/people',
      `name,pw\nheld1\nheld2\nheld3\nheld4\nown,${PASSWORD}`,
    );
    const heldFor = async (client) => (await client.get('/class-lists/passwords')).items;
    expect(await heldFor(teacher)).toEqual(items.slice(0, 4));
    expect(await heldFor(admin)).not.toContainEqual(items[0]);

    await teacher.ok('POST', '/people/held1/password');
    await teacher.ok('PUT', '/people/held2/role', { role: 'admin' });
    await teacher.ok('DELETE', '/class-lists/passwords', { usernames: ['held3'] });
    expect(await heldFor(teacher)).toEqual([items[3]]);
  });
});

describe('site settings', () => {
  test('a stale save keeps other settings, and is refused where it would undo one', async () => {
    const base = await admin.get('/settings');
    const save = (change) => outcomeOf(admin.send('PATCH', '/settings', { ...change, base }));
    expect(await save({ editorialLock: 'due' })).toBe('200');
    expect(await save({ timeZone: 'Europe/Paris', editorialLock: 'solved' })).toBe(
      '409 settingChanged',
    );
    expect(await admin.get('/settings')).toEqual({ ...base, editorialLock: 'due' });
    expect(await save({ timeZone: 'Europe/Paris', editorialLock: 'due' })).toBe('200');
  });

  test('the log has the two values of each setting, but not of the code', async () => {
    await admin.ok('PATCH', '/settings', { timeZone: 'UTC', signUp: 'open' });
    await admin.ok('PATCH', '/settings', {
      timeZone: 'Asia/Seoul',
      signUp: 'closed',
      invitationCode: 'top secret',
      peopleVisibleTo: 'anyone',
    });
    expect(await latestInLog()).toBe(
      'admin changed sign-up from “Open” to “Closed”; the invitation code; the time zone from “UTC” to “Asia/Seoul”.',
    );
    expect(JSON.stringify(await admin.get('/admin-actions'))).not.toMatch(/secret|second code/);
  });
});
