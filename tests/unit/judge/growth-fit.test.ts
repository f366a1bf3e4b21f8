import { describe, expect, test } from 'vitest';
import { Random } from '@/judge/counterexample/random';
import { agreedLine, dominantLine } from '@/judge/explain/growth/costliest-line';
import { fitGrowth, project } from '@/judge/explain/growth/fit';

/**
 * Each with its order, and the size at which it is made to cost 500 ms. One that lies at the edge of
 * its order also has the share of noisy series in which it must be named.
 */
const WORK = {
  n: [(n) => n, 'linear', 200_000],
  'n log n': [(n) => n * Math.log(n), 'linear', 100_000],
  'n√n': [(n) => n ** 1.5, null, 50_000],
  'n²': [(n) => n * n, 'quadratic', 5000],
  'n² + 100n': [(n) => n * n + 100 * n, 'quadratic', 5000],
  'n² log n': [(n) => n * n * Math.log(n), 'quadratic', 2000, 1 / 3],
  'n²√n': [(n) => n ** 2.5, null, 1000],
  'n³': [(n) => n * (n - 1) * (n - 2), 'cubic', 300],
  'n⁴': [(n) => n ** 4, null, 80],
  '√n': [(n) => Math.sqrt(n), null, 1e14],
  '1.6ⁿ': [(n) => 1.6 ** n, 'exponential', 32],
  'n 2ⁿ': [(n) => n * 2 ** n, 'exponential', 19],
};

/** Caches bend a real n² as far as n^2.26, so n^2.5 is too near to be always told from it in heavy noise. */
const MISNAMED_OF_300 = { 'n²√n': 3 };

/** Each size costs about half of the next, as the job chooses them. */
function readingsOf(work, largest, runsOf) {
  const costOf = (size) => (500 * work(size)) / work(largest);
  const sizes = [largest];
  while (costOf(sizes[0]) > 2) {
    let size = sizes[0];
    while (costOf(size) > costOf(sizes[0]) / 2) size = Math.min(size - 1, Math.floor(size * 0.99));
    sizes.unshift(size);
  }
  return sizes.map((size, index) => ({ size, costs: runsOf(costOf(size), index) }));
}

const STEADY = { floor: 2, warmUp: 0.4 };
const exactly = (pairs) => pairs.map(([size, cost]) => ({ size, costs: [cost, cost] }));

describe.each(Object.entries(WORK))('%s', (name, [work, order, largest, named = 0.8]) => {
  const misnamed = (given) => given.filter((each) => each !== order && each !== null);

  test('on exact points', () => {
    const readings = readingsOf(work, largest, (cost) => [cost, cost]);
    expect(fitGrowth(readings, STEADY)).toMatchObject({ order });
  });

  test('behind 30 ms of compiling', () => {
    const readings = readingsOf(work, largest, (cost) => [cost + 30 * Math.min(1, cost / 10)]);
    expect([order, null]).toContain(fitGrowth(readings, { floor: 20, warmUp: 60 })?.order ?? null);
  });

  test('keeps its name where any run may be slowed by half', () => {
    const random = new Random(1);
    const slowed = (cost) => cost * (1 + 0.5 * random.fraction()) + random.fraction() - 0.5;
    const given = Array.from({ length: 300 }, () => {
      const readings = readingsOf(work, largest, (cost) => [slowed(cost), slowed(cost)]);
      return fitGrowth(readings, STEADY)?.order ?? null;
    });
    expect(misnamed(given).length).toBeLessThanOrEqual(MISNAMED_OF_300[name] ?? 0);
    expect(given.filter((each) => each === order).length).toBeGreaterThan(300 * named);
  });

  test('gets no other name where the machine is half as fast for a part of each round', () => {
    const random = new Random(2);
    const given = Array.from({ length: 300 }, () => {
      const spells = [0, 1].map(() => [random.below(9), random.below(9)].sort());
      // The second round takes every other point, and then the rest.
      const turnsOf = (index) => [index, (index % 2) * 4 + (index >> 1)];
      const readings = readingsOf(work, largest, (cost, index) =>
        spells.map(([from, to], round) => {
          const turn = turnsOf(index)[round];
          return cost * (turn >= from && turn <= to ? 2 : 1) * (1 + 0.1 * random.fraction());
        }),
      );
      return fitGrowth(readings, STEADY)?.order ?? null;
    });
    expect(misnamed(given).length).toBeLessThanOrEqual(MISNAMED_OF_300[name] ?? 0);
  });
});

test.each([
  ['no points', []],
  [
    'two points',
    [
      [100, 10],
      [1000, 1000],
    ],
  ],
  [
    'a narrow range',
    [
      [100, 100],
      [120, 144],
      [140, 196],
      [160, 256],
    ],
  ],
  [
    'costs that are lost in noise',
    [
      [10, 0.01],
      [100, 0.1],
      [1000, 1],
      [10_000, 1.9],
    ],
  ],
  [
    'a constant',
    [
      [10, 300],
      [100, 310],
      [1000, 305],
      [10_000, 320],
    ],
  ],
  [
    'a leap',
    [
      [250, 3],
      [500, 4],
      [1000, 5],
      [1030, 900],
    ],
  ],
  [
    'a cost that sets in at a size',
    [
      [1010, 10],
      [1020, 20],
      [1040, 40],
      [1080, 80],
      [1160, 160],
    ],
  ],
  [
    'a cost that levels off',
    [
      [100, 10],
      [200, 40],
      [400, 160],
      [800, 300],
      [1600, 330],
    ],
  ],
  [
    'chance',
    [
      [100, 40],
      [200, 15],
      [400, 300],
      [800, 90],
      [1600, 700],
    ],
  ],
])('%s has no order', (_, pairs) => {
  expect(fitGrowth(exactly(pairs), STEADY)?.order ?? null).toBeNull();
});

test.each([
  [
    'a list in Python that outgrows a cache',
    [
      [2048, 10],
      [2760, 18],
      [3719, 33.4],
      [5801, 82.4],
      [8565, 212.5],
      [11_087, 412.2],
    ],
    STEADY,
    'quadratic',
  ],
  [
    'the same list, in another run',
    [
      [2048, 9.5],
      [3202, 23.1],
      [4921, 62.8],
      [7144, 133],
      [8862, 240.6],
      [10_994, 414.6],
    ],
    STEADY,
    'quadratic',
  ],
  [
    'three loops in Java that are compiled as they run',
    [
      [256, 15],
      [443, 21.7],
      [583, 44.6],
      [768, 87.8],
      [998, 175.9],
      [1298, 380.7],
      [1724, 829.4],
    ],
    { floor: 20, warmUp: 60 },
    'cubic',
  ],
])('%s, as it was measured', (_, pairs, doubt, order) => {
  expect(fitGrowth(exactly(pairs), doubt).order).toBe(order);
});

test('a factorial is exponential, from the three sizes that can be timed', () => {
  const readings = exactly([
    [7, 0.5],
    [8, 4],
    [9, 36],
    [10, 360],
  ]);
  expect(fitGrowth(readings, STEADY).order).toBe('exponential');
});

test('a projection follows the order’s own exponent, or the base, and stays a number', () => {
  const from = { size: 1000, cost: 4 };
  expect(project({ trend: { exponent: 2.1 }, order: 'quadratic' }, from, 100_000)).toBe(40_000);
  expect(project({ trend: { exponent: 1.5 }, order: null }, from, 4000)).toBe(32);
  const doubling = { trend: { base: 2 }, order: 'exponential' };
  expect(project(doubling, from, 1003)).toBe(32);
  expect(project(doubling, from, 100_000)).toBeLessThan(Infinity);
});

test.each([
  ['one line', { 2: 5, 4: 90, 20: 5 }, 4],
  ['a loop’s head and body', { 2: 5, 4: 45, 5: 50 }, 5],
  ['two places far apart', { 4: 50, 20: 50 }, null],
  ['many lines alike', { 1: 10, 2: 10, 3: 11, 4: 10, 5: 10, 6: 10, 7: 10 }, null],
  ['nothing', {}, null],
  ['lines that cost nothing', { 3: 0 }, null],
])('the dominant line among %s', (_, costs, line) => {
  const byLine = new Map(Object.entries(costs).map(([key, cost]) => [Number(key), cost]));
  expect(dominantLine(byLine)).toBe(line);
});

const ended = (line) => ({ line, hasEnded: true, isEnough: true });
const stopped = (line, isEnough = false) => ({ line, hasEnded: false, isEnough });

test.each([
  ['a large run that ends', [ended(5)], 5],
  ['a large run whose time went outside its lines', [{ ...ended(5), isEnough: false }], null],
  ['the start of a large run, and a small one beside it', [stopped(4), ended(5)], 5],
  ['a small run in which the first print outweighs the loop', [stopped(4), ended(8)], null],
  ['the starts of two large runs', [stopped(4), stopped(4)], null],
  ['the start of a large run, and much of a brief one', [stopped(4), stopped(4, true)], 4],
  ['a large run that names none', [stopped(null), ended(2)], null],
])('the line after %s', async (_, sightings, line) => {
  expect(await agreedLine(sightings)).toBe(line);
});

test('a quadratic behind Java’s Scanner, as it was measured, is not called linear', () => {
  const pairs = [
    [724, 38.6],
    [2048, 66.3],
    [5793, 109.8],
    [9742, 188.9],
    [16_384, 337.8],
    [39_322, 871.6],
  ];
  expect(fitGrowth(exactly(pairs), { floor: 238, warmUp: 238 })).toBeNull();
});
