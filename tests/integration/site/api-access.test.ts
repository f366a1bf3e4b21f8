// What needs no judging: accounts, permissions, reading, and the limits on requests.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { audienceOf } from '@/lib/api/endpoint';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { ROOT } from '../../support/cli';
import { PASSWORD, uniqueName } from '../../support/client';
import { startServer } from '../../support/server';
import { RIGHT } from '../../support/solutions';
import { ANYONE, USER } from './open-routes';

let server, stranger, learner, admin;

beforeAll(async () => {
  server = await startServer({ NEMO_WORKERS: '0', NEMO_SUBMISSIONS_PER_MINUTE: '3' });
  [stranger, learner, admin] = [server.stranger, await server.learner(), await server.admin()];
});
afterAll(() => server?.stop());

const refusal = (status, code, detail = '') => ({
  status,
  body: { status, code, detail: expect.stringContaining(detail) },
});

describe('permissions', () => {
  const endpoints = Object.values(ENDPOINTS);

  test('every route file is in the list of endpoints', () => {
    const routes = readdirSync(path.join(ROOT, 'app/api/v1'), { recursive: true })
      .filter((file) => file.endsWith('route.ts') && !file.includes('[...'))
      .map((file) => `/${path.dirname(file).replace(/\[(\w+)\]/g, '{$1}')}`);
    expect(new Set(routes)).toEqual(new Set(endpoints.map((endpoint) => endpoint.path)));
  });

  test('a route is for admins unless it is listed here', () => {
    const namesFor = (wanted) =>
      Object.keys(ENDPOINTS)
        .filter((name) => ENDPOINTS[name].access === wanted)
        .sort();
    expect(namesFor('anyone')).toEqual(ANYONE.toSorted());
    expect(namesFor('user')).toEqual(USER.toSorted());
  });

  test.each(endpoints)('$method $path is for $access', async (endpoint) => {
    const { method, path } = endpoint;
    // Nothing exists under these names, so no call changes anything.
    const address = path.replace(/{\w+}/g, '999999');
    const outcomes = [];
    for (const client of [stranger, learner, admin]) {
      const response = await client.fetch(method, address, method === 'GET' ? undefined : {});
      const { code } = response.ok ? {} : await response.json();
      if (response.ok) await response.body?.cancel();
      // Getting as far as the missing body or row shows that the door was open.
      const passed =
        response.ok || ([400, 404, 422].includes(response.status) && code !== 'noSuchRoute');
      outcomes.push(passed ? 'in' : response.status);
    }
    const expected = {
      anyone: ['in', 'in', 'in'],
      user: [401, 'in', 'in'],
      member: [401, path.startsWith('/sets') ? 'in' : 403, 'in'],
      assistant: [401, 403, 'in'],
      teacher: [401, 403, 'in'],
      admin: [401, 403, 'in'],
    };
    expect(outcomes).toEqual(expected[audienceOf(endpoint)]);
  });

  test('every write refuses a cookie that comes from another origin', async () => {
    const { headers } = await stranger.send('POST', '/session', {
      username: 'admin',
      password: PASSWORD,
    });
    const browser = stranger.with({ Cookie: headers.getSetCookie()[0].split(';')[0] });
    const elsewhere = [
      { Origin: 'http://elsewhere.invalid' },
      { Origin: 'null' },
      { 'Sec-Fetch-Site': 'same-site' },
    ];
    for (const { method, path } of endpoints.filter(({ method }) => method !== 'GET')) {
      for (const from of elsewhere) {
        const reply = await browser.with(from).send(method, path.replace(/{\w+}/g, '999999'), {});
        expect(reply, `${method} ${path}`).toMatchObject(refusal(403, 'otherOrigin'));
      }
    }
    expect((await browser.send('GET', '/problems/rotate-image/tests')).status).toBe(200);
  });

  test('each page allows only scripts of this site, and inline ones by a fresh nonce', async () => {
    const nonces = new Set();
    const pages = ['/', '/', '/problems/rotate-image', '/nowhere'];
    for (const page of pages) {
      const response = await fetch(server.url + page, { headers: { 'x-nonce': 'chosen' } });
      const policy = response.headers.get('content-security-policy');
      const [, nonce] = /script-src 'self' 'nonce-([\w+/]{22}==)';/.exec(policy);
      const inline = (await response.text()).match(/<script(?![^>]* src=)[^>]*>/g);
      for (const script of inline) expect(script).toContain(`nonce="${nonce}"`);
      nonces.add(nonce);
    }
    expect(nonces.size).toBe(pages.length);
  });

  const adminPages = readdirSync(path.join(ROOT, 'app/admin'), { recursive: true })
    .filter((file) => path.basename(file) === 'page.tsx')
    .map((file) => path.join('/admin', path.dirname(file)).replace('[slug]', 'rotate-image'));

  test.each(adminPages)('%s is for admins', async (page) => {
    if (page.includes('[id]')) {
      const { id } = await (await server.learner()).ok('POST', '/submissions', RIGHT);
      page = page.replace('[id]', id);
    }
    const visits = [stranger, learner, admin].map(async ({ headers }) => {
      const response = await fetch(server.url + page, { headers, redirect: 'manual' });
      return [response.status, /all-negative|href="\/admin\/people"/.test(await response.text())];
    });
    expect(await Promise.all(visits)).toEqual([
      [307, false],
      [404, false],
      [200, true],
    ]);
  });

  test.each(['', '/source', '/events'])(
    'a submission%s is for its owner and admins',
    async (part) => {
      const owner = await server.learner();
      const { id } = await owner.ok('POST', '/submissions', RIGHT);
      const statuses = [owner, admin, learner].map(async (client) => {
        const response = await client.fetch('GET', `/submissions/${id}${part}`);
        await response.body.cancel();
        return response.status;
      });
      expect(await Promise.all(statuses)).toEqual([200, 200, 403]);
      expect((await learner.get('/submissions')).items).toEqual([]);
    },
  );
});

describe('accounts', () => {
  const signUp = (username, password = PASSWORD) =>
    stranger.send('POST', '/accounts', { username, password });
  const signIn = (username, password) => stranger.send('POST', '/tokens', { username, password });

  test('a name is one account, however it is typed', async () => {
    expect((await signUp('Nemo네모')).status).toBe(201);
    const otherwise = 'NEMO네모'.normalize('NFD');
    expect(await signUp(otherwise)).toMatchObject(refusal(409, 'nameTaken'));
    expect((await signIn(otherwise, PASSWORD)).status).toBe(201);
  });

  test('of two who want a name at the same moment, one gets it', async () => {
    const replies = await Promise.all([signUp('twin'), signUp('TWIN')]);
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 409]);
  });

  test('a refusal states the bound', async () => {
    expect(await signUp('a')).toMatchObject(refusal(422, 'nameInvalid', '2 to 32'));
    expect(await signUp('fine', 'short')).toMatchObject(refusal(422, 'passwordLength', '8 to 128'));
  });

  test('a role cannot be asked for, and the set-up link is closed once there is an admin', async () => {
    const body = { username: uniqueName(), password: PASSWORD, role: 'admin', token: 'null' };
    const setUp = await stranger.send('POST', '/session/first-admin', body);
    expect(setUp).toMatchObject(refusal(403, 'setupClosed'));
    await stranger.ok('POST', '/accounts', body);
    const client = await stranger.signIn(body.username);
    expect((await client.send('GET', '/problems/rotate-image/tests')).status).toBe(403);
  });

  test('wrong passwords are limited for that account only', async () => {
    const { name } = await server.learner();
    const guesses = await Promise.all(Array.from({ length: 11 }, () => signIn(name, 'a guess!')));
    expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429]);
    expect(await signIn('nobody', PASSWORD)).toMatchObject(refusal(401, 'wrongCredentials'));
    expect((await signIn(learner.name, PASSWORD)).status).toBe(201);
  });

  test('thirty people behind one address sign up together, mistype together and sign in together', async () => {
    const names = Array.from({ length: 30 }, uniqueName);
    const statusesOf = async (route, password) => {
      const replies = names.map((username) => stranger.send('POST', route, { username, password }));
      return new Set((await Promise.all(replies)).map(({ status }) => status));
    };
    expect(await statusesOf('/accounts', PASSWORD)).toEqual(new Set([201]));
    expect(await statusesOf('/session', 'a slip of the hand')).toEqual(new Set([401]));
    expect(await statusesOf('/session', PASSWORD)).toEqual(new Set([ENDPOINTS.signIn.status]));
  });

  test('an unknown token is refused', async () => {
    const client = stranger.with({ Authorization: 'Bearer nemo_unknown' });
    const reply = await client.send('GET', '/submissions');
    expect(reply).toMatchObject(refusal(401, 'signInRequired'));
    expect(reply.headers.get('www-authenticate')).toBe('Bearer');
  });

  test('a cookie works from this site only, until its owner signs out', async () => {
    const credentials = { username: learner.name, password: PASSWORD };
    const [cookie] = (await stranger.send('POST', '/session', credentials)).headers.getSetCookie();
    expect(cookie).toMatch(/HttpOnly; SameSite=Lax/);
    const browser = stranger.with({ Cookie: cookie.split(';')[0] });
    const save = (Origin) =>
      browser.with({ Origin }).send('PUT', '/problems/decompression/drafts', RIGHT);

    expect(await save('http://elsewhere.invalid')).toMatchObject(refusal(403, 'otherOrigin'));
    expect((await save(server.url)).status).toBe(204);
    await browser.ok('DELETE', '/session');
    expect((await save(server.url)).status).toBe(401);
  });
});

describe('reading', () => {
  test('problems come in order, a page at a time', async () => {
    const first = await stranger.get('/problems?limit=3');
    const second = await stranger.get(`/problems?limit=3&cursor=${first.next}`);
    expect([...first.items, ...second.items]).toMatchObject([
      { slug: 'rotate-image', title: 'Rotate Image', mode: 'in-place', points: 100 },
      { slug: 'colored-paper', mode: 'stdin', points: 100 },
      { slug: 'decompression', mode: 'function', points: 200 },
      { slug: 'friends-4-block', mode: 'function', points: 300 },
    ]);
    expect(second.next).toBeNull();
  });

  test('a problem has its samples and starters, in the language asked for', async () => {
    const problem = await stranger.with({ 'Accept-Language': 'ko' }).get('/problems/rotate-image');
    expect(ENDPOINTS.readProblem.reply.parse(problem)).toEqual(problem);
    expect(problem).toMatchObject({
      title: '이미지 회전',
      statement: expect.stringContaining('시계'),
      limits: { cpuMs: 1000, memoryMb: 256 },
      starters: { python: expect.stringContaining('def rotate(') },
      samples: [{ input: '[[1,2,3],[4,5,6],[7,8,9]]', expected: '[[7,4,1],[8,5,2],[9,6,3]]' }, {}],
    });
  });

  test('drafts are kept for each account, problem and language', async () => {
    const drafts = '/problems/rotate-image/drafts';
    await learner.ok('PUT', drafts, { language: 'python', source: 'old' });
    await learner.ok('PUT', drafts, { language: 'python', source: 'new' });
    await learner.ok('PUT', drafts, { language: 'cpp', source: '' });
    const misplaced = { language: 'python', source: 'theirs', account: 'someone else' };
    expect((await learner.send('PUT', drafts, misplaced)).status).toBe(401);

    const { items } = await learner.get(drafts);
    const sources = Object.fromEntries(items.map(({ language, source }) => [language, source]));
    expect(sources).toEqual({ python: 'new', cpp: '' });
    expect((await admin.get(drafts)).items).toEqual([]);
    expect((await learner.get('/problems/colored-paper/drafts')).items).toEqual([]);
  });

  test('the OpenAPI document describes every endpoint', async () => {
    const { paths } = await stranger.get('/openapi.json');
    for (const [operationId, { method, path }] of Object.entries(ENDPOINTS)) {
      expect(paths[path][method.toLowerCase()]).toMatchObject({ operationId });
    }
  });
});

describe('refusals', () => {
  const withSource = (source) => ({ ...RIGHT, source });

  test.each([
    [400, 'unreadableBody', 'JSON', '{"problem":'],
    [404, 'noSuchProblem', 'nowhere', { ...RIGHT, problem: 'nowhere' }],
    [413, 'sourceTooLarge', '256 KB', withSource('가'.repeat(90_000))],
    [413, 'bodyTooLarge', 'KB', withSource('x'.repeat(9 * 1024 * 1024))],
    [422, 'invalidField', 'language', { ...RIGHT, language: 'cobol' }],
    [422, 'invalidField', 'source', withSource(undefined)],
    [422, 'invalidField', 'body', 'null'],
    [422, 'sourceEmpty', 'empty', withSource(' \n')],
    [422, 'sourceBinary', 'NUL', withSource('a\0')],
  ])('code is refused with %i %s, naming %s', async (status, code, detail, body) => {
    for (const route of ['/submissions', '/runs']) {
      expect(await learner.send('POST', route, body)).toMatchObject(refusal(status, code, detail));
    }
  });

  test.each([
    ['/nowhere', 404, 'noSuchRoute'],
    ['/problems/nowhere', 404, 'noSuchProblem'],
    ['/submissions/first', 404, 'noSuchSubmission'],
    ['/submissions/99999999999999999999', 404, 'noSuchSubmission'],
    ['/problems?limit=201', 422, 'invalidField'],
    ['/leaderboard?cursor=later', 422, 'invalidField'],
  ])('GET %s gives %i', async (address, status, code) => {
    expect(await learner.send('GET', address)).toMatchObject(refusal(status, code));
  });

  test('they are problem details, in the language asked for', async () => {
    const reply = await stranger.with({ 'Accept-Language': 'ko-KR' }).send('GET', '/problems/x');
    expect(reply.headers.get('content-type')).toBe('application/problem+json');
    expect(reply.body).toMatchObject({
      title: 'Not Found',
      detail: expect.stringContaining('문제'),
    });
  });

  test('an account that submits too often is told how long to wait', async () => {
    const eager = await server.learner();
    const replies = await Promise.all(
      [1, 2, 3, 4].map(() => eager.send('POST', '/submissions', RIGHT)),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 201, 201, 429]);
    const refused = replies.find(({ status }) => status === 429);
    expect(refused).toMatchObject(refusal(429, 'tooManySubmissions', '3 times'));
    expect(refused.headers.get('retry-after')).toMatch(/^[1-9]\d?$/);
    expect((await admin.send('POST', '/submissions', RIGHT)).status).toBe(201);
  });

  test('with no worker, a submission waits and a run is refused', async () => {
    const { queued } = await stranger.get('/health');
    const submission = await admin.ok('POST', '/submissions', RIGHT);
    expect(submission).toMatchObject({ status: 'queued', verdict: null, tests: [] });
    expect(await admin.send('POST', '/runs', RIGHT)).toMatchObject(refusal(503, 'noWorker'));
    expect(await stranger.get('/health')).toMatchObject({
      ok: false,
      workers: 0,
      queued: queued + 1,
    });
  });
});

test('a script is sent as the build compressed it, and plain to those who cannot take that', async () => {
  const [address] = /\/_next\/static\/chunks\/[\w~.-]+\.js/.exec(
    await (await fetch(server.url)).text(),
  );
  const file = path.join(ROOT, address.replace('_next', '.next'));
  const get = (headers) => fetch(server.url + address, { headers });

  const compressed = await get({ 'Accept-Encoding': 'br, gzip' });
  expect(Object.fromEntries(compressed.headers)).toMatchObject({
    'content-encoding': 'gzip',
    'content-length': `${statSync(`${file}.gz`).size}`,
    'content-type': expect.stringContaining('javascript'),
    'cache-control': expect.stringContaining('immutable'),
    vary: 'Accept-Encoding',
  });
  const plain = await get({ 'Accept-Encoding': 'gzip;q=0' });
  expect(plain.headers.get('content-encoding')).toBeNull();
  for (const reply of [compressed, plain])
    expect(await reply.text()).toBe(readFileSync(file, 'utf8'));
});

test.each([
  ['a page', '/leaderboard', {}, 200],
  ['the data of a page', '/leaderboard?_rsc', { RSC: '1' }, 200],
  ['a missing page', '/problems/nowhere', {}, 404],
])('%s is gzipped, for those who accept that', async (_name, address, headers, status) => {
  const get = (encoding) =>
    fetch(server.url + address, {
      headers: { ...headers, 'Accept-Encoding': encoding, 'Accept-Language': 'ko' },
    });
  const [compressed, plain] = [await get('br, gzip'), await get('gzip;q=0')];
  expect(Object.fromEntries(compressed.headers)).toMatchObject({
    'content-encoding': 'gzip',
    vary: expect.stringContaining('Accept-Encoding'),
  });
  expect(plain.headers.get('content-encoding')).toBeNull();
  for (const reply of [compressed, plain]) {
    expect(reply.status).toBe(status);
    expect(await reply.text()).toContain('순위');
  }
});
