import { expect, test } from 'vitest';
import { addDaysIn } from '@/lib/base/time-zones';
import { shiftWindow } from '@/lib/classes/copy';

test.each([
  ['into summer time', 'America/New_York', '2026-01-15T23:59-05:00', 182, '2026-07-16T23:59-04:00'],
  ['out of it', 'Europe/Berlin', '2026-10-24T09:00+02:00', 1, '2026-10-25T09:00+01:00'],
  ['by half an hour', 'Australia/Lord_Howe', '2026-04-01T09:00+11:00', 7, '2026-04-08T09:00+10:30'],
  [
    'with no change',
    'Asia/Seoul',
    '2026-03-02T09:00:01.234+09:00',
    364,
    '2027-03-01T09:00:01.234+09:00',
  ],
  [
    'onto a skipped time',
    'America/New_York',
    '2026-03-01T02:30-05:00',
    7,
    '2026-03-08T03:30-04:00',
  ],
  [
    'onto a repeated time',
    'America/New_York',
    '2026-10-25T01:30-04:00',
    7,
    '2026-11-01T01:30-04:00',
  ],
])('a time keeps its place on the clock %s', (_name, timeZone, from, days, to) => {
  expect(addDaysIn(timeZone, new Date(from), days)).toEqual(new Date(to));
});

test('a window whose opening the clocks skip keeps its length', () => {
  const opensAt = new Date('2026-03-01T02:30-05:00');
  const dueAt = new Date('2026-03-01T03:15-05:00');
  expect(shiftWindow({ opensAt, dueAt }, 7, 'America/New_York')).toEqual({
    opensAt: new Date('2026-03-08T03:30-04:00'),
    dueAt: new Date('2026-03-08T04:15-04:00'),
  });
});
