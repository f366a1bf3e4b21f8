// On PostgreSQL and Redis: what a second worker adds, how soon it takes over from a dead one, and how
// fast one scheduler can hand out jobs.
import pMap from 'p-map';
import { expect, onTestFinished, test } from 'vitest';
import { startRedis } from '../../../scripts/scratch-servers.js';
import { usePostgres } from '../../support/backing-services';
import { spawnUntil } from '../../support/cli';
import { tempFolder } from '../../support/folders';
import { openPlayedSite } from '../../support/played-workers';
import { largestAs } from '../../support/problems';
import { timed } from '../statistics';

const newDatabase = usePostgres();

async function openSite() {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const site = await openPlayedSite({ REDIS_URL: redis.url, DATABASE_URL: await newDatabase() });

  /** A real one, with one slot. */
  async function startWorker() {
    const env = { REDIS_URL: redis.url, NEMO_WORKERS: '1', NEMO_LANGUAGES: 'python' };
    const worker = await spawnUntil(/has joined/, ['worker'], { folder: tempFolder(), env });
    onTestFinished(() => worker.kill());
    return worker;
  }
  return { ...site, startWorker };
}

const perSecond = (count, { ms }) => Number(((count * 1000) / ms).toFixed(1));

test('one worker against two, each with one slot', async () => {
  const { scheduler, startWorker, submitAs, judged } = await openSite();
  // About as much work as a real submission: a third of a second.
  const work = largestAs('max(numbers) + 0 * sum(i * i for i in range(5_000_000))');
  const rows = {};
  for (const workers of [1, 2]) {
    await startWorker();
    await expect.poll(() => scheduler.workerCount, { timeout: 60_000 }).toBe(workers);
    const judgeOne = async (index) =>
      judged(await submitAs(`user-${index}`, { source: `${work}# ${workers} ${index}` }));
    const burst = await timed(() => pMap(Array(30).keys(), judgeOne));
    expect(burst.result.map(({ verdict }) => verdict)).toEqual(Array(30).fill('AC'));
    rows[workers] = { 'verdicts a second': perSecond(30, burst) };
  }
  console.table(rows);
});

test('from killing a worker to the verdict of its job, by another', async () => {
  const { db, startWorker, submitAs, judged } = await openSite();
  const source = largestAs('__import__("time").sleep(1) or max(numbers)');
  const rows = [];
  let doomed = await startWorker();
  for (let round = 0; round < 3; round++) {
    const id = await submitAs('learner', { source: `${source}# ${round}` });
    const leased = () => db.job.count({ where: { leasedBy: { not: null } } });
    await expect.poll(leased, { timeout: 60_000 }).toBe(1);
    const takeover = await timed(async () => {
      await doomed.kill('SIGKILL');
      doomed = await startWorker();
      return judged(id);
    });
    expect(takeover.result.verdict).toBe('AC');
    rows.push({ seconds: Number((takeover.ms / 1000).toFixed(1)) });
  }
  console.table(rows);
});

test('the ceiling of dispatch, with 50 workers that answer at once', async () => {
  const { db, submitAs, addWorker } = await openSite();
  const count = 1000;
  const submitting = await timed(() =>
    pMap(Array(count).keys(), (index) => submitAs(`user-${index}`), { concurrency: 8 }),
  );
  const judging = await timed(async () => {
    for (let index = 0; index < 50; index++) {
      const worker = addWorker();
      void (async () => {
        for (;;) (await worker.receive()).finish();
      })();
    }
    await expect.poll(() => db.job.count(), { timeout: 300_000, interval: 200 }).toBe(0);
  });
  console.table({
    'a second': {
      accepted: perSecond(count, submitting),
      'handed out and stored': perSecond(count, judging),
    },
  });
});
