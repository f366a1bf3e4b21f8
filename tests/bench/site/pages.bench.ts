// Pages of a full site against one a tenth its size, over HTTP and interleaved.
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { addLoadedData, serveFolder } from '../../support/server';
import { rotateAfter } from '../../support/solutions';
import { quantile, timed } from '../statistics';
import { seedSite } from './seed';

const SCALES = [
  { users: 1000, submissions: 100_000 },
  { users: 10_000, submissions: 1_000_000 },
];
const PAGES = [
  '/',
  '/problems/rotate-image',
  '/leaderboard',
  '/leaderboard?period=week',
  '/leaderboard?cursor=900',
  '/leaderboard?search=ner-7',
  '/leaderboard/{busiestProblem}',
  '/leaderboard/{busiestProblem}?measure=memoryKb',
  '/api/v1/leaderboard',
  '/submissions',
  '/users/learner-7',
  '/submissions/{ownSubmission}',
  '/sets',
  '/settings',
];
const ADMIN_PAGES = [
  '/admin',
  '/admin/health',
  '/admin/people',
  '/admin/sets/1',
  '/admin/submissions',
  '/admin/submissions?problem={busiestProblem}&verdict=WA',
  '/admin/submissions/500',
  ...['edit', 'tests', 'strength', 'rejudge', 'mistakes'].map(
    (tab) => `/admin/problems/{busiestProblem}/${tab}`,
  ),
];
const BUSY_PAGES = PAGES.slice(0, 3);
/** With many fewer, one or two slow loads would decide a p95. */
const ROUNDS = Number(process.env.ROUNDS ?? 100);
/** The small site gives only medians, which need fewer. */
const SMALL_SITE_EVERY = 4;
const OPEN_PAGES = 500;
const BURST = 40;
const BURSTS = 3;
const LOAD_EVERY_MS = 200;

const sites = [];

beforeAll(async () => {
  for (const scale of SCALES) {
    const folder = addLoadedData(mkdtempSync(path.join(tmpdir(), 'nemo-judge-bench-')));
    const { result: seeded, ms } = await timed(() =>
      seedSite(path.join(folder, 'data/nemo-judge.db'), scale),
    );
    console.log(`Seeded ${scale.submissions} submissions in ${Math.round(ms / 1000)} s`);
    const server = await serveFolder(folder, { NEMO_LANGUAGES: 'python' });
    // With one solve, this reader is near the end of the board, where finding a rank costs most.
    const [reader, admin] = [await server.learner(), await server.admin()];
    await admin.ok('POST', '/sets', {
      title: 'Week 1',
      problems: ['rotate-image', 'colored-paper', 'decompression'],
    });
    sites.push({ ...seeded, server, reader, admin, ownSubmission: await solve(reader) });
  }
}, 3_600_000);
afterAll(() => Promise.all(sites.map(({ server }) => server.stop())), 60_000);

let solves = 0;
async function solve(learner) {
  const { id, verdict } = await learner.submit(rotateAfter(`# ${solves++}`));
  expect(verdict).toBe('AC');
  return id;
}

async function load({ url, headers }, page) {
  const { result, ms } = await timed(async () => {
    const response = await fetch(url + page, { headers });
    await response.arrayBuffer();
    return response.status;
  });
  expect(result).toBe(200);
  return ms;
}

const rounded = (values, share) => Math.round(quantile(values, share));

test('pages', async () => {
  const rows = {};
  for (const page of [...PAGES, ...ADMIN_PAGES]) {
    const [small, large] = [[], []];
    for (let round = -3; round < ROUNDS; round++) {
      for (const [index, site] of sites.entries()) {
        if (index === 0 && round > 0 && round % SMALL_SITE_EVERY !== 0) continue;
        const ms = await load(
          ADMIN_PAGES.includes(page) ? site.admin : site.reader,
          page.replace(/{(\w+)}/, (_all, name) => site[name]),
        );
        if (round >= 0) [small, large][index].push(ms);
      }
    }
    rows[page] = {
      'tenth, median ms': rounded(small, 0.5),
      'full, median ms': rounded(large, 0.5),
      ratio: Number((quantile(large, 0.5) / quantile(small, 0.5)).toFixed(2)),
      'full, p95 ms': rounded(large, 0.95),
    };
  }
  console.table(rows);
});

/** Loads start on the clock, so that a stall counts for every visitor whom it would hold up. */
async function loadPagesUntil(end, reader) {
  let isOver = false;
  const stop = () => (isOver = true);
  end.then(stop, stop);
  const loads = [];
  while (!isOver) {
    loads.push(load(reader, BUSY_PAGES[loads.length % BUSY_PAGES.length]));
    await sleep(LOAD_EVERY_MS);
  }
  return Promise.all(loads);
}

async function watchBurst({ server, reader }) {
  const learners = [];
  while (learners.length < BURST) learners.push(await server.learner());
  const { people } = await reader.get('/leaderboard');
  const streams = Array.from({ length: OPEN_PAGES }, (_, index) =>
    learners[index % BURST].events('/leaderboard/events'),
  );
  await Promise.all(streams.map((stream) => stream.next()));

  const updated = streams.map(async (stream) => {
    for await (const board of stream) if (board.people === people + BURST) return true;
    return false;
  });
  const watching = timed(() => Promise.all(updated));
  const burst = timed(() => Promise.all(learners.map(solve)));
  const loadTimes = await loadPagesUntil(burst, reader);
  const [judged, watched] = await Promise.all([burst, watching]);
  const row = {
    'pages that got the last update': watched.result.filter(Boolean).length,
    'burst, ms': Math.round(judged.ms),
    'from its end to the last update, ms': Math.round(watched.ms - judged.ms),
  };
  return { row, loadTimes };
}

test(`${OPEN_PAGES} live leaderboards during a burst of ${BURST} first solves`, async () => {
  const site = sites.at(-1);
  for (const page of BUSY_PAGES) await load(site.reader, page);
  const bursts = [];
  while (bursts.length < BURSTS) bursts.push(await watchBurst(site));
  console.table(bursts.map(({ row }) => row));
  const times = bursts.flatMap(({ loadTimes }) => loadTimes);
  console.table({
    'pages during the bursts': {
      loads: times.length,
      'median ms': rounded(times, 0.5),
      'p95 ms': rounded(times, 0.95),
      'slowest ms': Math.round(Math.max(...times)),
    },
  });
});
