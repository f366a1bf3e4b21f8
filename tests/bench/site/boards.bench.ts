// The boards and a profile on a site with 5,000 problems and 2,000 people, over HTTP.
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished, test } from 'vitest';
import { withSqlite } from '@/lib/db/sqlite-file';
import { addLoadedData, serveFolder } from '../../support/server';
import { quantile } from '../statistics';
import { copiesSql } from './copies';
import { load } from './load';
import { seedSite } from './seed';

const SCALE = { problems: 5000, users: 2000, submissions: 200_000, keenEvery: 49 };
const KEEN = `learner-${SCALE.users}`;
const ROUNDS = Number(process.env.ROUNDS ?? 20);
const PAGES = [
  '/leaderboard',
  '/leaderboard?period=week',
  '/leaderboard?search=ner-7',
  '/leaderboard?track=first-20',
  '/leaderboard?track=first-500',
  '/api/v1/leaderboard',
  '/api/v1/leaderboard/csv',
  '/leaderboard/by/problem',
  '/leaderboard/rotate-image',
  '/users/learner-7',
  `/users/${KEEN}`,
  '/api/v1/account/try-again',
  '/',
];

/** The tracks, and the admin's password for the person who has submitted most. */
const EXTRAS_SQL = `
  INSERT INTO Track (id, slug, position) VALUES (20, 'first-20', 1), (500, 'first-500', 2);
  INSERT INTO TrackText SELECT id, 'en', slug, '' FROM Track WHERE id >= 20;
  INSERT INTO TrackProblem SELECT t.id, p.id, p.id FROM Track t JOIN Problem p ON t.id >= 20 AND p.id <= t.id;
  UPDATE Account SET userId = 'user-${SCALE.users}', accountId = 'user-${SCALE.users}';`;

test('boards and profiles', async () => {
  const folder = addLoadedData(mkdtempSync(path.join(tmpdir(), 'nemo-judge-bench-')));
  const file = path.join(folder, 'data/nemo-judge.db');
  await withSqlite(file, (client) => client.executeMultiple(copiesSql(SCALE.problems)));
  await seedSite(file, SCALE);
  const server = await serveFolder(folder, { NEMO_WORKERS: '0' });
  onTestFinished(() => server.stop());
  await withSqlite(file, (client) => client.executeMultiple(EXTRAS_SQL));
  const reader = await server.stranger.signIn(KEEN);
  const { solvedCount, tried } = await reader.get(`/users/${KEEN}`);
  console.log(`The reader has solved ${solvedCount} problems, and failed ${tried.length}`);

  const rows = {};
  for (const page of PAGES) {
    const { bytes } = await load(reader, page);
    const times = [];
    while (times.length < ROUNDS) times.push((await load(reader, page)).ms);
    rows[page] = {
      'median ms': Math.round(quantile(times, 0.5)),
      'p95 ms': Math.round(quantile(times, 0.95)),
      KB: Math.round(bytes / 1024),
    };
  }
  console.table(rows);
}, 600_000);
