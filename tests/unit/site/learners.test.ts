import '../../support/seed';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { destinationOf } from '@/app/(account)/destination';
import { harmless, startOf } from '@/bin/submit/terminal-text';
import { activityOf, weeksUntil } from '@/lib/profiles/activity';
import { compareSources } from '@/lib/submissions/changes';

const dates = (...times) => times.map((time) => new Date(time));

test('days, and so streaks, follow the time zone', () => {
  const submitted = dates('2026-03-01T14:59Z', '2026-03-01T15:00Z', '2026-03-03T01:00Z');
  const now = new Date('2026-03-04T16:00Z');
  expect(activityOf(submitted, 'UTC', now)).toEqual({
    today: '2026-03-04',
    activity: [
      { date: '2026-03-01', submissions: 2 },
      { date: '2026-03-03', submissions: 1 },
    ],
    streak: { current: 1, longest: 1 },
  });
  expect(activityOf(submitted, 'Asia/Seoul', now)).toMatchObject({
    today: '2026-03-05',
    streak: { current: 0, longest: 3 },
  });
  expect(activityOf([], 'UTC', now).streak).toEqual({ current: 0, longest: 0 });
});

test('a streak outlasts a day of 23 hours, and a midnight at a quarter past', () => {
  const aroundTheChange = dates('2026-03-08T04:59Z', '2026-03-09T03:59Z', '2026-03-09T04:00Z');
  expect(activityOf(aroundTheChange, 'America/New_York', aroundTheChange[2]).streak.current).toBe(
    3,
  );
  const aroundMidnight = dates('2026-03-01T18:14Z', '2026-03-01T18:15Z');
  expect(activityOf(aroundMidnight, 'Asia/Kathmandu', aroundMidnight[1]).streak.current).toBe(2);
});

test('the calendar runs from a Monday to today', () => {
  const [earlier, current] = weeksUntil('2026-03-03', 2);
  expect([earlier[0], earlier[6]]).toEqual(['2026-02-23', '2026-03-01']);
  expect(current).toEqual(['2026-03-02', '2026-03-03']);
  expect(weeksUntil('2026-03-01', 1)).toEqual([earlier]);
});

test('the changed lines turn the earlier code into the later, and bear its numbers', () => {
  const lines = fc.array(fc.constantFrom('a', '+b', '-c', '', ' 네모', '\\ d'), {
    minLength: 1,
    maxLength: 40,
  });
  const property = fc.property(lines, lines, (earlier, later) => {
    const changed = compareSources(`${earlier.join('\n')}\n`, `${later.join('\n')}\n`).flat();
    for (const { kind, number, text } of changed)
      expect((kind === 'removed' ? earlier : later)[number - 1]).toBe(text);
    const without = (all, kind) =>
      all.filter(
        (_, index) => !changed.some((line) => line.kind === kind && line.number === index + 1),
      );
    expect(without(earlier, 'removed')).toEqual(without(later, 'added'));
  });
  fc.assert(property);
});

test('line ends are no change, and two long strangers are not compared', () => {
  expect(compareSources('a\r\nb', 'a\nb\n')).toEqual([]);
  expect(compareSources('a\n'.repeat(2000), 'b\n'.repeat(2000))).toBeNull();
});

test('text for a terminal is spelt out and cut', () => {
  expect(harmless('\x1b[2J\x9b\r\u202e네\t모\r\n')).toBe('\\u001b[2J\\u009b\\u000d\\u202e네\t모\n');
  expect(startOf('1\n'.repeat(100))).toBe(`${'1\n'.repeat(40)}…`);
  expect(startOf('1'.repeat(3000))).toBe(`${'1'.repeat(2000)}…`);
});

test('signing in leads back to a profile, and never off the site', () => {
  const profile = `/users/${encodeURIComponent('네모.kim')}`;
  expect(destinationOf(profile)).toBe(profile);
  for (const next of ['//other', '/\\other', '/..//other', '/%2E%2E/other', 'other'])
    expect(destinationOf(next)).toBe('/');
});
