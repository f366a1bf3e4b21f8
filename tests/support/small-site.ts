// A site with a little of everything, for backups and for the fixtures of releases.
import { expect, vi } from 'vitest';
import { quoted, tablesOf } from '@/lib/backup/tables';
import { withSqlite } from '@/lib/db/sqlite-file';
import { type Client, PASSWORD } from './client';
import { createDraft, largestAs, largestProblem, program } from './problems';
import type { Server } from './server';

const IMAGE = '<svg xmlns="http://www.w3.org/2000/svg"><title>네모</title></svg>';

/** From a class list. */
export const PUPIL = 'pupil';

/** What each account is given at each address: JSON, or else text. */
type Replies = Record<string, Record<string, unknown>>;

async function read(client: Client, path: string) {
  const reply = await client.fetch('GET', path);
  expect(reply.status, path).toBe(200);
  return reply.headers.get('content-type')?.includes('json') ? reply.json() : reply.text();
}

/** Leaves one problem of its own, and no built-in one. */
export async function fillSmallSite(server: Server) {
  const admin = await server.admin();
  for (const { slug } of (await admin.get('/problems')).items) {
    await admin.ok('PUT', `/problems/${slug}/state`, { state: 'archived' });
    await admin.ok('DELETE', `/problems/${slug}`);
  }
  const reference = program('python', largestAs('max(numbers)'));
  const problem = await createDraft(admin, largestProblem({ programs: { reference } }), [
    '[1, 2]',
    '[-5, -7]',
  ]);
  await admin.ok('PUT', `${problem.path}/images/square.svg`, IMAGE);
  expect((await problem.publish()).status).toBeLessThan(300);

  await admin.ok('PATCH', '/settings', { timeZone: 'Asia/Seoul' });
  await admin.ok('POST', '/people', `name,password\n${PUPIL},${PASSWORD}\n`);
  const homework = { title: '1주차', dueAt: '2099-03-01T01:58:00Z', problems: [problem.slug] };
  await admin.ok('POST', '/sets', homework);
  const texts = [{ locale: 'ko', title: '첫 트랙', description: '가장 큰 수' }];
  await admin.ok('POST', '/tracks', { slug: 'first', texts, problems: [problem.slug] });

  const parts = ['definition', 'tests', 'images/square.svg'].map(
    (part) => `${problem.path}/${part}`,
  );
  const paths: Record<string, string[]> = { admin: [...parts, '/settings', '/people'] };
  for (const [name, answer] of [
    ['네모', 'max(numbers)  # 가장 큰 수'],
    ['second', 'max(0, *numbers)'],
    [PUPIL, 'sorted(numbers).pop()'],
  ]) {
    const learner = await (name === PUPIL ? server.stranger.signIn(name) : server.learner(name));
    const { id } = await learner.submit(problem.code(largestAs(answer)));
    await learner.ok('PUT', `${problem.path}/drafts`, {
      language: 'python',
      source: `# ${name} 🟦\r\n`,
    });
    await learner.ok('PUT', `${problem.path}/run-inputs`, { inputs: ['[3, 1]', name] });
    paths[name] = [
      '/sets',
      '/tracks/first',
      `${problem.path}/run-inputs`,
      '/submissions',
      `/submissions/${id}`,
      `/submissions/${id}/source`,
      `${problem.path}/drafts`,
    ];
  }
  await vi.waitUntil(async () => (await admin.get('/health')).queued === 0, { timeout: 120_000 });

  const replies: Replies = {};
  for (const name of Object.keys(paths)) {
    const client = await server.stranger.signIn(name);
    replies[name] = {};
    for (const path of paths[name]) replies[name][path] = await read(client, path);
  }
  return { slug: problem.slug, replies };
}

/** All is read back as it was, though replies may have gained fields, and the problem still judges. */
export async function expectSmallSite(
  server: Server,
  { slug, replies }: Awaited<ReturnType<typeof fillSmallSite>>,
) {
  for (const [name, bodies] of Object.entries(replies)) {
    const client = await server.stranger.signIn(name);
    for (const [path, body] of Object.entries(bodies)) {
      expect({ path, body: await read(client, path) }).toMatchObject({ path, body });
    }
  }
  const newcomer = await server.learner();
  const judged = await newcomer.submit({
    problem: slug,
    language: 'python',
    source: largestAs('sorted(numbers)[-1]'),
  });
  expect(judged.verdict).toBe('AC');
  return judged;
}

/** Every row of a SQLite file, by table, in an order that does not depend on the file. */
export function rowsIn(file: string) {
  const show = (_key, value) =>
    value instanceof ArrayBuffer ? Buffer.from(value).toString('base64') : value;
  return withSqlite(file, async (client) => {
    const tables: Record<string, string[]> = {};
    for (const { name } of await tablesOf(client)) {
      const { rows } = await client.execute(`SELECT * FROM ${quoted(name)}`);
      tables[name] = rows.map((row) => JSON.stringify(row, show)).sort();
    }
    return tables;
  });
}
