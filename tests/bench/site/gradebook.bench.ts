// The gradebook of 200 learners by 30 sets of four problems, over HTTP.
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { withSqlite } from '@/lib/db/sqlite-file';
import { addLoadedData, serveFolder } from '../../support/server';
import { quantile, timed } from '../statistics';
import { seedSite } from './seed';

const ROUNDS = Number(process.env.ROUNDS ?? 10);
const ADDRESSES = [
  '/classes/1/grades',
  '/api/v1/classes/1/gradebook?limit=200',
  '/api/v1/classes/1/gradebook/csv',
  '/api/v1/classes/1/gradebook/xlsx',
  '/api/v1/classes/1/grades/learner-1',
];

const daysAgo = (days: string) =>
  `strftime('%Y-%m-%dT%H:%M:%f+00:00', 'now', -(${days}) || ' days')`;

const CLASS_SQL = `
  INSERT INTO Classroom (id, name, createdAt) VALUES (1, 'Algorithms', ${daysAgo('130')});
  INSERT INTO Membership (classId, userId, joinedAt) SELECT 1, id, createdAt FROM User;
  INSERT INTO ProblemSet (id, classId, title, opensAt, dueAt, latePenaltyPercent)
    SELECT id, 1, 'Week ' || id, ${daysAgo('124 - 4 * id')}, ${daysAgo('117 - 4 * id')}, 20
    FROM Problem WHERE id <= 30;
  INSERT INTO SetProblem (setId, problemId, position) SELECT (id + 3) / 4, id, id FROM Problem;`;

test('gradebook', async () => {
  const folder = addLoadedData(mkdtempSync(path.join(tmpdir(), 'nemo-judge-bench-')));
  const file = path.join(folder, 'data/nemo-judge.db');
  await seedSite(file, { users: 200, submissions: 50_000, problems: 120 });
  await withSqlite(file, (client) => client.executeMultiple(CLASS_SQL));
  const server = await serveFolder(folder, { NEMO_WORKERS: '0' });
  onTestFinished(() => server.stop());
  const { headers } = await server.admin();

  async function load(address: string) {
    const response = await fetch(server.url + address, { headers });
    expect(response.status).toBe(200);
    return (await response.arrayBuffer()).byteLength;
  }
  const rows = {};
  for (const address of ADDRESSES) {
    const bytes = await load(address);
    const times = [];
    for (let round = 0; round < ROUNDS; round++) times.push((await timed(() => load(address))).ms);
    rows[address] = { 'median ms': Math.round(quantile(times, 0.5)), KB: Math.round(bytes / 1024) };
  }
  console.table(rows);
});
