import { expect, test } from 'vitest';
import { RateLimit } from '@/lib/rate-limit';

/** The seconds to wait, or 0 if the use was granted. */
function waitAt(limit, key, seconds) {
  try {
    limit.take(key, seconds * 1000);
    return 0;
  } catch (refusal) {
    expect(refusal.status).toBe(429);
    return refusal.details.retryAfterSeconds;
  }
}

test('the minute slides, and refused uses do not lengthen the wait', () => {
  const limit = new RateLimit(2, 'tooManySubmissions');
  const waits = [0, 20, 30, 59.5, 60, 61, 80].map((seconds) => waitAt(limit, 'a', seconds));
  expect(waits).toEqual([0, 0, 30, 1, 0, 19, 0]);
});

test('each key has its own count, which can be reset', () => {
  const limit = new RateLimit(1, 'tooManyGuesses');
  expect(['a', 'b', 'a'].map((key) => waitAt(limit, key, 0))).toEqual([0, 0, 60]);
  limit.reset('a');
  expect(['a', 'b'].map((key) => waitAt(limit, key, 0))).toEqual([0, 60]);
});

test('0 is no limit', () => {
  const limit = new RateLimit(0, 'tooManySubmissions');
  expect([0, 0, 0].map((seconds) => waitAt(limit, 'a', seconds))).toEqual([0, 0, 0]);
});
