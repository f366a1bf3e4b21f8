import { setImmediate as nextLoop } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { waitForWriteTurn } from '@/lib/api/write-turns';

test('writes that arrive together keep their order, and share a process that is never idle', async () => {
  let otherSteps = 0;
  let isOver = false;
  const otherWork = (async () => {
    for (; !isOver; otherSteps++) await nextLoop();
  })();

  const writes = [];
  await Promise.all(
    [0, 1, 2, 3].map(async (write) => {
      await waitForWriteTurn({ pagesUnderWay: new Set() });
      writes.push({ write, otherSteps });
    }),
  );
  isOver = true;
  await otherWork;

  expect(writes.map(({ write }) => write)).toEqual([0, 1, 2, 3]);
  const [, second, third, fourth] = writes.map(({ otherSteps }) => otherSteps);
  expect(third).toBeGreaterThan(second);
  expect(fourth).toBeGreaterThan(third);
});
