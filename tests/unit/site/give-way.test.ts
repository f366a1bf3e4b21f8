import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { trackPages } from '@/bin/server/pages-under-way';
import { giveWay } from '@/lib/give-way';
import { askUnanswered } from '../../support/unanswered';

const AN_HOUR_MS = 3_600_000;

async function ask(path) {
  const traffic = { pagesUnderWay: new Set() };
  return { traffic, ...(await askUnanswered([path], (next) => trackPages(traffic, next))) };
}

test('work gives way to a page until it is sent, although the process is idle meanwhile', async () => {
  const { traffic, responses } = await ask('/leaderboard');
  const waiting = giveWay(traffic, AN_HOUR_MS).then(() => 'went on');
  expect(await Promise.race([waiting, sleep(50, 'waits')])).toBe('waits');
  responses[0].end();
  expect(await waiting).toBe('went on');
});

test('a page that is never sent holds work up only for a while', async () => {
  const { traffic } = await ask('/leaderboard');
  await giveWay(traffic, 5);
  expect(traffic.pagesUnderWay.size).toBe(1);
});

test.for(['/api/v1/leaderboard/events', '/_next/static/editor.js'])('%s is no page', async (path) =>
  expect((await ask(path)).traffic.pagesUnderWay.size).toBe(0),
);

test('a page is forgotten when its reader leaves', async () => {
  const { traffic, responses, client } = await ask('/');
  client.destroy();
  await once(responses[0], 'close');
  expect(traffic.pagesUnderWay.size).toBe(0);
});
