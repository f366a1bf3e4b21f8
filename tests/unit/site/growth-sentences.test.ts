import { expect, test } from 'vitest';
import { presentGrowth } from '@/lib/submissions/present-growth';

const pointAt = (size, cpuMs) => ({ size, cpuMs, memoryKb: cpuMs * 100 });
const points = [pointAt(5000, 100), pointAt(10_000, 400)];
const QUADRATIC = {
  gauge: 'time',
  ending: 'measured',
  sizeName: 'n',
  isSizeOfInput: true,
  filling: null,
  code: { points, trend: { exponent: 2.06 }, order: 'quadratic' },
  reference: {
    points: [pointAt(5000, 1), pointAt(10_000, 2), pointAt(100_000, 21)],
    trend: null,
    order: 'linear',
  },
  projection: { size: 100_000, cost: 40_400 },
  stoppedAt: null,
  limit: 2000,
  line: null,
};
const withTrend = (trend, order = null) => ({ code: { points, trend, order } });

test('the points pair both programs, and the reference’s own go further', () => {
  const view = presentGrowth({ ...QUADRATIC, line: 7 }, 'en');
  expect(view.points).toMatchObject([
    { size: 5000, cpuMs: 100, referenceMs: 1 },
    { size: 10_000, cpuMs: 400, referenceMs: 2 },
  ]);
  expect(view.referencePoints.at(-1).size).toBe(100_000);
  expect(view.marks).toEqual([{ line: 7, text: 'Line 7 takes more of the time than any other.' }]);
});

test.each([
  [
    {},
    'Twice the input takes four times as long. At n = 100,000 that is about 40 s. The reference grows linearly.',
    '입력이 두 배가 되면 시간은 네 배가 됩니다. n = 100,000일 때는 약 40초입니다. 모범 답안의 시간은 선형으로 늘어납니다.',
  ],
  [withTrend({ exponent: 1.5 }), 'takes about 2.8 times as long', '약 2.8배가 됩니다'],
  [withTrend({ exponent: 2.35 }, 'quadratic'), 'about 5.1 times as long', '약 5.1배가'],
  [{ isSizeOfInput: false }, 'With n twice as large, it takes four times', 'n 값이 두 배가 되면'],
  [{ sizeName: null }, 'At size = 100,000', '크기 = 100,000'],
  [withTrend({ base: 1.618 }), 'Adding 1 to n multiplies the time by about 1.6.', '약 1.6배가'],
  [withTrend({ base: 1.1 }), 'Adding about 7 to n doubles the time.', '약 7만큼'],
  [{ projection: { size: 90, cost: 1e30 } }, 'that is more than a year', '1년이 넘게'],
  [{ projection: { size: 90, cost: 3e7 } }, 'that is about 8.3 hours', '약 8.3시간'],
  [{ gauge: 'memory' }, 'four times as much memory. At n = 100,000 that is about 39 MB', '39MB'],
  [{ filling: 'descending' }, 'measured on values in descending order', '내림차순 입력으로'],
  [
    { ...withTrend(null), projection: null, stoppedAt: 11_000 },
    'do not settle how the time grows. At n = 10,000 the code took about 400 ms. At n = 11,000 it had to be stopped.',
    '단정할 수 없습니다',
  ],
  [
    { reference: { ...QUADRATIC.reference, order: null } },
    'The reference takes about 21 ms at n = 100,000.',
    '모범 답안은 n = 100,000일 때 약 21ms입니다.',
  ],
  [{ ending: 'withinLimit' }, 'No generated input came near the limit', '한참 못 미쳤습니다'],
])('%j is told in both languages', (changes, english, korean) => {
  expect(presentGrowth({ ...QUADRATIC, ...changes }, 'en').message).toContain(english);
  expect(presentGrowth({ ...QUADRATIC, ...changes }, 'ko').message).toContain(korean);
});

test('code that costs too much on the smallest input is not told to look at size', () => {
  const view = presentGrowth({ gauge: 'time', ending: 'costlyAtOnce', atLeast: 1000 }, 'en');
  expect(view).toMatchObject({ points: [], order: null, line: null });
  expect(view.message).toContain('has not finished after 1 s even on a very small input');
});
