import { expect, test } from 'vitest';
import { Shares } from '@/lib/jobs/shares';

const NOW = 1_000_000;

function job(userId, usedMs, changes = {}) {
  const started = new Date(NOW - usedMs);
  const id = `${userId} ${usedMs}`;
  return {
    id,
    kind: 'judge',
    userId,
    priority: 20,
    createdAt: started,
    leasedAt: started,
    ...changes,
  };
}

function excessOf(running, { slots = running.length, shares = new Shares(), queuedAt = NOW } = {}) {
  return shares.findExcess({ userId: 'bob', isFollowUp: false, queuedAt }, running, {
    running,
    slots,
    now: NOW,
  })?.id;
}

test('an account is placed behind by ten times what it used, for a minute at most', () => {
  const placeAfter = (...used) => {
    const shares = new Shares();
    for (const each of used) shares.charge(each, NOW);
    const idle = { running: [], slots: 1, now: NOW };
    return shares.placeOf({ userId: 'ann', isFollowUp: false, queuedAt: NOW }, idle) - NOW;
  };
  expect(placeAfter()).toBe(0);
  expect(placeAfter(job('bob', 3000))).toBe(0);
  expect(placeAfter(job('ann', 3000))).toBe(27_000);
  expect(placeAfter(job('ann', 0), job('ann', 0))).toBe(20_000);
  expect(placeAfter(job('ann', 100_000))).toBe(60_000);
  expect(placeAfter(job('ann', 3000, { priority: 40 }))).toBe(0);
});

test('a search counts against all work, and only searches count against it', () => {
  const shares = new Shares();
  const idle = { running: [], slots: 1, now: NOW };
  const places = () =>
    [false, true].map(
      (isFollowUp) => shares.placeOf({ userId: 'ann', isFollowUp, queuedAt: NOW }, idle) - NOW,
    );
  shares.charge(job('ann', 0), NOW);
  expect(places()).toEqual([10_000, 0]);
  shares.charge(job('ann', 0, { kind: 'search', priority: 35 }), NOW);
  expect(places()).toEqual([20_000, 10_000]);
});

test('a job that still runs counts already', () => {
  const load = { running: [job('ann', 2000)], slots: 2, now: NOW };
  expect(new Shares().placeOf({ userId: 'ann', isFollowUp: false, queuedAt: NOW }, load)).toBe(
    NOW + 18_000,
  );
});

test.each([
  ['holds two slots more', [job('ann', 9000), job('ann', 2000)], 'ann 2000'],
  ['has only just begun its youngest', [job('ann', 9000), job('ann', 1999)], undefined],
  ['holds one slot of two', [job('ann', 90_000), job('cho', 90_000)], undefined],
  ['holds one slot more', [job('ann', 9000), job('ann', 5000), job('bob', 10)], undefined],
  ['is the one that waits', [job('bob', 9000), job('bob', 5000)], undefined],
  ['has held the only slot briefly', [job('ann', 4999)], undefined],
  ['has held the only slot for long', [job('ann', 5000)], 'ann 5000'],
])('the job that gives way when an account %s', (_case, running, expected) => {
  expect(excessOf(running)).toBe(expected);
});

test('a job that has lost the only slot keeps it twice as long the next time', () => {
  const shares = new Shares();
  shares.charge(job('ann', 5000, { id: 'long' }), NOW);
  expect(excessOf([job('ann', 9999, { id: 'long' })], { shares })).toBeUndefined();
  expect(excessOf([job('ann', 10_000, { id: 'long' })], { shares })).toBe('long');
});

test('no job gives way that would get its slot straight back', () => {
  const longQueued = { createdAt: new Date(NOW - 300_000) };
  expect(excessOf([job('ann', 3000, longQueued), job('ann', 2000, longQueued)])).toBeUndefined();
});
