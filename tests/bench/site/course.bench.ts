// A new site with the whole course: its first start, the load, what people notice of it, and a later start.
import { rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { sqliteFileIn } from '@/lib/db/sqlite-file';
import { tempFolder } from '../../support/folders';
import { serveFolder } from '../../support/server';
import { rotateAfter } from '../../support/solutions';
import { quantile, timed } from '../statistics';

const PAGE_PAUSE_MS = 250;
const PAGES_A_VERDICT = 20;
const IDLE_VERDICTS = 5;
const RESTARTS = 3;

const seconds = (ms: number) => Number((ms / 1000).toFixed(2));
const spread = (values: number[]) => ({
  count: values.length,
  median: Math.round(quantile(values, 0.5)),
  p95: Math.round(quantile(values, 0.95)),
  most: Math.round(quantile(values, 1)),
});

async function startUntilOk(folder: string, NEMO_COURSE: string) {
  const { result: server, ms } = await timed(async () => {
    const started = await serveFolder(folder, { NEMO_COURSE, NEMO_WORKERS: undefined });
    while (!(await started.stranger.get('/health')).ok) await sleep(10);
    return started;
  });
  onTestFinished(() => server.kill());
  return { server, ms };
}

async function laterStartMs(folder: string) {
  const times = [];
  while (times.length < RESTARTS) {
    const { server, ms } = await startUntilOk(folder, 'on');
    times.push(ms);
    await server.kill();
  }
  return quantile(times, 0.5);
}

/** Submits and opens the first page, as one learner would, for as long as `goesOn`. */
async function useSite(learner, goesOn) {
  const [verdicts, pages] = [[], []];
  while (await goesOn(verdicts.length)) {
    const { result, ms } = await timed(() => learner.submit(rotateAfter(`# ${performance.now()}`)));
    expect(result.verdict).toBe('AC');
    verdicts.push(ms);
    for (let count = 0; count < PAGES_A_VERDICT; count++) {
      await sleep(PAGE_PAUSE_MS);
      const open = async () => (await fetch(learner.url, { headers: learner.headers })).text();
      pages.push((await timed(open)).ms);
    }
  }
  return { verdicts: spread(verdicts), pages: spread(pages) };
}

test('a new site and its course', async () => {
  const [small, whole] = [tempFolder(), tempFolder()];
  // Once unmeasured, so that both first starts find the judge's cache filled.
  await (await startUntilOk(small, 'off')).server.kill();
  rmSync(path.join(small, 'data'), { recursive: true });
  const without = await startUntilOk(small, 'off');
  await without.server.kill();

  const { server, ms: firstOkMs } = await startUntilOk(whole, 'on');
  const loading = timed(async () => {
    for await (const { waiting } of server.stranger.events('/course/events'))
      if (waiting === 0) return;
  });
  const [admin, learner] = [await server.admin(), await server.learner()];
  const during = await useSite(learner, async () => (await admin.get('/course')).waiting > 0);
  const after = await useSite(learner, (count) => count < IDLE_VERDICTS);
  const { loaded, failed } = await admin.get('/course');
  const { queued } = await admin.get('/health');
  await server.kill();

  const megabytesIn = (folder) => {
    const file = sqliteFileIn(path.join(folder, 'data'));
    const sizes = [file, `${file}-wal`].map(
      (each) => statSync(each, { throwIfNoEntry: false })?.size ?? 0,
    );
    return Number(((sizes[0] + sizes[1]) / 2 ** 20).toFixed(1));
  };
  console.table({
    'NEMO_COURSE=off': {
      problems: 4,
      'first ok, s': seconds(without.ms),
      'later start, s': seconds(await laterStartMs(small)),
      'database, MB': megabytesIn(small),
    },
    'NEMO_COURSE=on': {
      problems: loaded,
      'first ok, s': seconds(firstOkMs),
      'later start, s': seconds(await laterStartMs(whole)),
      'database, MB': megabytesIn(whole),
      'the rest, s': seconds((await loading).ms),
    },
  });
  console.table({
    'verdict while loading, ms': during.verdicts,
    'verdict afterwards, ms': after.verdicts,
    'first page while loading, ms': during.pages,
    'first page afterwards, ms': after.pages,
  });
  expect({ failed, queued }).toEqual({ failed: [], queued: 0 });
});
