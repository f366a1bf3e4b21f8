import { expect, test } from 'vitest';
import { histogramOf } from '@/lib/leaderboard/placing';
import { currentPeriods } from '@/lib/standings/periods';
import { rankAmong, tiersOf } from '@/lib/standings/tiers';

test.each([
  ['UTC', '2026-03-01T23:59:59Z', '2026-02-23T00:00Z', '2026-03-01T00:00Z'],
  ['Asia/Seoul', '2026-03-01T15:00:00Z', '2026-03-01T15:00Z', '2026-02-28T15:00Z'],
  ['Asia/Kathmandu', '2027-01-01T00:00:00Z', '2026-12-27T18:15Z', '2026-12-31T18:15Z'],
  ['Pacific/Kiritimati', '2026-05-31T10:00:00Z', '2026-05-31T10:00Z', '2026-05-31T10:00Z'],
  // The clocks have gone forward since both began.
  ['America/New_York', '2026-03-08T20:00:00Z', '2026-03-02T05:00Z', '2026-03-01T05:00Z'],
  // That month had no first midnight.
  ['America/Asuncion', '2023-10-03T12:00:00Z', '2023-10-02T03:00Z', '2023-10-01T04:00Z'],
])('in %s at %s, the week began at %s and the month at %s', (timeZone, now, ...starts) => {
  const { week, month } = currentPeriods(timeZone, new Date(now));
  expect([week.start, month.start]).toEqual(starts.map((start) => new Date(start)));
});

const oneEach = (values) => values.map((value) => ({ value, people: 1 }));

test.each([
  ['cpuMs', [0, 10, 11, 100, 125, 126], [1, 1, 3, 4, 4, 6]],
  ['cpuMs', [100, 120, 140, 160, 180], [1, 1, 3, 3, 5]],
  ['memoryKb', [9000, 10_024, 10_025, 100_000, 105_000, 105_001], [1, 1, 3, 4, 4, 6]],
  ['sourceBytes', [50, 50, 51], [1, 1, 3]],
])('by %s, %j rank %j', (measure, values, ranks) => {
  const tiers = tiersOf(oneEach(values), measure);
  expect(values.map((value) => rankAmong(tiers, value))).toEqual(ranks);
});

test('a histogram has everyone, and one slow result does not squeeze the others', () => {
  const values = [...Array.from({ length: 96 }, (_, index) => 100 + index), 5000];
  const { start, step, bars, own } = histogramOf(oneEach(values), 'cpuMs', 110);
  expect({ start, step, own }).toEqual({ start: 100, step: 4, own: 2 });
  expect(bars).toEqual([...Array(23).fill(4), 5]);
});
