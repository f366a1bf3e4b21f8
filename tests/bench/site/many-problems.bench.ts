// Pages of a site with 5,000 problems against one with 80, over HTTP and interleaved.
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { withSqlite } from '@/lib/db/sqlite-file';
import { addLoadedData, serveFolder } from '../../support/server';
import { quantile } from '../statistics';
import { copiesSql } from './copies';
import { load } from './load';

const SIZES = [80, 5000];
const ROUNDS = Number(process.env.ROUNDS ?? 20);
const PAGES = [
  '/',
  '/?search=분할 정복',
  '/?search=7 rotate',
  '/?tag=grid&difficulty=easy&status=unsolved',
  '/?sort=title&cursor=4900',
  '/?sort=-acceptance',
  '/api/v1/problems',
  '/api/v1/problems?search=rotate&limit=100',
  '/problems/rotate-image',
  '/sets',
  '/submissions',
];
const ADMIN_PAGES = ['/admin', '/admin/sets', '/admin/sets/1', '/admin/submissions'];

/** Each problem has been tried, and the reader has tried a fifth of them. */
const TRIES_SQL = `
    INSERT INTO ProblemCounts (problemId, judged, accepted) SELECT id, 100, id * 37 % 100 FROM Problem;
    INSERT INTO Standing (userId, problemId, judged, accepted, solvedAt, tries)
      SELECT u.id, p.id, 1, p.id % 2, IIF(p.id % 2, u.createdAt, NULL), 1
      FROM User u, Problem p WHERE u.username = 'reader' AND p.id % 5 = 0;`;

const sites = [];

beforeAll(async () => {
  for (const size of SIZES) {
    const folder = addLoadedData(mkdtempSync(path.join(tmpdir(), 'nemo-judge-bench-')));
    const server = await serveFolder(folder, { NEMO_LANGUAGES: 'python' });
    const [reader, admin] = [await server.learner('reader'), await server.admin()];
    sites.push({ server, reader, admin });
    await withSqlite(path.join(folder, 'data/nemo-judge.db'), (client) =>
      client.executeMultiple(copiesSql(size) + TRIES_SQL),
    );
    await admin.ok('POST', '/sets', {
      title: 'Week 1',
      problems: ['rotate-image', 'colored-paper'],
    });
    expect((await reader.get('/problems')).total).toBe(size);
  }
}, 600_000);
afterAll(() => Promise.all(sites.map(({ server }) => server.stop())), 60_000);

async function measure(loadOn) {
  const [small, large] = [[], []];
  let bytes = 0;
  for (let round = -3; round < ROUNDS; round++) {
    for (const [index, site] of sites.entries()) {
      const loaded = await loadOn(site);
      if (round >= 0) [small, large][index].push(loaded.ms);
      bytes = loaded.bytes;
    }
  }
  return {
    '80, median ms': Math.round(quantile(small, 0.5)),
    '5,000, median ms': Math.round(quantile(large, 0.5)),
    '5,000, p95 ms': Math.round(quantile(large, 0.95)),
    '5,000, KB': Math.round(bytes / 1024),
  };
}

test('pages', async () => {
  const rows = {};
  for (const page of PAGES) rows[page] = await measure(({ reader }) => load(reader, page));
  for (const page of ADMIN_PAGES) rows[page] = await measure(({ admin }) => load(admin, page));
  rows['/, first after an edit'] = await measure(async ({ reader, admin }) => {
    const address = '/problems/rotate-image/definition';
    await admin.ok('PUT', address, await admin.get(address));
    return load(reader, '/');
  });
  console.table(rows);
});
