import { expect, test } from 'vitest';
import { RateLimit } from '@/lib/base/rate-limit';

/** For each use in turn: the seconds to wait, or 0 if it was granted. */
async function waitsFor(limit, uses) {
  const waits = [];
  for (const [key, seconds] of uses) {
    const refusal = await limit.take(key, seconds * 1000).catch((error) => error);
    if (refusal) expect(refusal.status).toBe(429);
    waits.push(refusal?.details.retryAfterSeconds ?? 0);
  }
  return waits;
}

const atOnce = (keys) => [...keys].map((key) => [key, 0]);

test('the minute slides, and refused uses do not lengthen the wait', async () => {
  const uses = [0, 20, 30, 59.5, 60, 61, 80].map((seconds) => ['a', seconds]);
  expect(await waitsFor(new RateLimit(2, 'tooManySubmissions'), uses)).toEqual([
    0, 0, 30, 1, 0, 19, 0,
  ]);
});

test('each key has its own count, which can be reset', async () => {
  const limit = new RateLimit(1, 'tooManyGuesses');
  expect(await waitsFor(limit, atOnce('aba'))).toEqual([0, 0, 60]);
  await limit.reset('a');
  expect(await waitsFor(limit, atOnce('ab'))).toEqual([0, 60]);
});

test('0 is no limit', async () => {
  expect(await waitsFor(new RateLimit(0, 'tooManySubmissions'), atOnce('aaa'))).toEqual([0, 0, 0]);
});

test('a window can be an hour, and asking for room takes none', async () => {
  const limit = new RateLimit(1, 'tooManySignUps', undefined, 3_600_000);
  await limit.requireRoom('a', 0);
  expect(
    await waitsFor(limit, [
      ['a', 0],
      ['a', 600],
    ]),
  ).toEqual([0, 3000]);
  await expect(limit.requireRoom('a', 600_000)).rejects.toMatchObject({ status: 429 });
});
