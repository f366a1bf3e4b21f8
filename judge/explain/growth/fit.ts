// From measured points to a trend and an order. Everything here is pure.
import type { Order, Trend } from '../../contract/growth';

export interface Reading {
  size: number;
  /** One for each run, less the cost of starting. */
  costs: number[];
}

/** What is not the program's own work. */
export interface Doubt {
  /** A lower cost is lost in noise. */
  floor: number;
  /** What a runtime may spend on compiling, or leave uncollected, whatever the program's order. */
  warmUp: number;
}

export interface Fit {
  trend: Trend;
  order: Order | null;
}

/** What lies between these, such as n√n, has no name. Caches bend each order upwards. */
const EXPONENTS: [Order, number, number][] = [
  ['linear', 0.72, 1.35],
  ['quadratic', 1.66, 2.44],
  ['cubic', 2.57, 3.6],
];
/** On logarithmic axes, b^n has the slope ln(b^n): the logarithm of a count of steps that can be timed. */
const EXPONENTIAL_SLOPES = { least: 6.5, most: 45 };
/** Of the greatest cost. Below it, reading the input can outweigh the work. */
export const LOWEST_SHARE = 1 / 80;
/** The points above this are tried alone too, in case the lower ones bend away. */
const UPPER_SHARE = 1 / 16;
/** How far the costs must range, by the number of points. */
const LEAST_RANGE = { ofThree: 30, ofMore: 6 };
/** Points that happen to lie on a line are not taken to be more exact than this. */
const LEAST_ERROR = 0.05;
const STANDARD_ERRORS = 3;
/** The upper points alone are less exact, and may stray from an order's exponents by this share. */
const UPPER_SLACK = 0.03;
/** A trend with no name is told only if its exponent is known to within this share. */
const STEADY_SHARE = 0.12;

interface Point {
  size: number;
  cost: number;
}

interface Line {
  slope: number;
  /** The deviation of the points from it. */
  scatter: number;
  /** The slope's standard error, if that deviation were 1. */
  leverage: number;
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

function lineThrough(xs: number[], ys: number[]): Line {
  const [dxs, dys] = [xs, ys].map((all) => all.map((each) => each - sum(all) / all.length));
  const spread = sum(dxs.map((dx) => dx * dx));
  const slope = sum(dxs.map((dx, index) => dx * dys[index])) / spread;
  const misses = sum(dxs.map((dx, index) => (dys[index] - slope * dx) ** 2));
  const scatter = Math.sqrt(misses / Math.max(1, xs.length - 2));
  return { slope, scatter, leverage: 1 / Math.sqrt(spread) };
}

function powerLine(points: Point[], overhead = 0): Line {
  return lineThrough(
    points.map(({ size }) => Math.log(size)),
    points.map(({ cost }) => Math.log(cost - overhead)),
  );
}

function exponentialLine(points: Point[]): Line {
  return lineThrough(
    points.map(({ size }) => size),
    points.map(({ cost }) => Math.log(cost)),
  );
}

function halvesOf(points: Point[]): [Point[], Point[]] {
  const count = Math.floor(points.length / 2) + 1;
  return [points.slice(0, count), points.slice(-count)];
}

/** A cost that sets in at some size is steep too, but then flattens. */
function fitExponential(points: Point[]): Fit | null {
  const halves = halvesOf(points);
  const isSteep = halves
    .map((half) => powerLine(half).slope)
    .every((slope) => slope >= EXPONENTIAL_SLOPES.least && slope <= EXPONENTIAL_SLOPES.most);
  const [earlyRate, lateRate] = halves.map((half) => exponentialLine(half).slope);
  if (!isSteep || lateRate < earlyRate * 0.7) return null;
  return { trend: { base: Math.exp(exponentialLine(points).slope) }, order: 'exponential' };
}

/** Warm-up adds a cost that the smallest input does not show, so each amount of it that fits the points counts. */
function fitPower(points: Point[], warmUp: number, noise: number): Fit | null {
  const mostOverhead = Math.min(warmUp, 0.8 * Math.min(...points.map(({ cost }) => cost)));
  const lines = [0.2, 0.4, 0.6, 0.8, 1].map((share) => powerLine(points, share * mostOverhead));
  const best = lines.reduce((one, other) => (other.scatter < one.scatter ? other : one));
  const freedom = points.length - 2;
  const error = Math.max(best.scatter, noise, LEAST_ERROR) * (1 + 0.5 / freedom);
  const possible = lines.flatMap(({ slope, scatter, leverage }) => {
    const room = (STANDARD_ERRORS * error) ** 2 - freedom * (scatter ** 2 - best.scatter ** 2);
    return room < 0 ? [] : [-1, 1].map((sign) => slope + sign * Math.sqrt(room) * leverage);
  });
  const [low, high] = [Math.min(...possible), Math.max(...possible)];
  const upper = powerLine(halvesOf(points)[1]).slope;
  // Where nothing was spent on warming up, taking any of it off would tilt the line upwards.
  const unreduced = powerLine(points);
  const trend = { exponent: (unreduced.scatter < best.scatter ? unreduced : best).slope };
  for (const [order, least, most] of EXPONENTS) {
    const holdsAbove = upper >= least * (1 - UPPER_SLACK) && upper <= most * (1 + UPPER_SLACK);
    if (low >= least && high <= most && holdsAbove) return { trend, order };
  }
  const isSteady = [low, high, upper].every(
    (slope) => Math.abs(slope - best.slope) <= STEADY_SHARE * best.slope,
  );
  return isSteady && best.slope < EXPONENTIAL_SLOPES.least ? { trend, order: null } : null;
}

/** How far apart a point's two best runs are on average, as the deviation of the better one. */
function noiseOf(readings: Reading[]): number {
  const gaps = readings.map(({ costs }) => {
    const [best, next = best] = costs.toSorted((one, other) => one - other);
    return Math.log(next / best);
  });
  return sum(gaps) / gaps.length / 2;
}

/** The upper readings, which ascend by size. A factorial has only three that can be timed, and keeps them. */
export function tellingAmong<Given extends Reading>(
  readings: Given[],
  floor: number,
  share = LOWEST_SHARE,
): Given[] {
  const costs = readings.map((reading) => Math.min(...reading.costs));
  const firstAbove = (least: number) => costs.findLastIndex((cost) => cost < least) + 1;
  const first = Math.min(firstAbove((costs.at(-1) ?? 0) * share), readings.length - 3);
  return readings.slice(Math.max(first, firstAbove(floor)));
}

/** Other work on the machine only ever adds to a cost, so each point is its lowest. */
export function fitGrowth(readings: Reading[], { floor, warmUp }: Doubt): Fit | null {
  const greatest = Math.min(...(readings.at(-1)?.costs ?? [0]));
  const fits = [LOWEST_SHARE, UPPER_SHARE].flatMap((share) => {
    const used = tellingAmong(readings, floor, share);
    const points = used.map(({ size, costs }) => ({ size, cost: Math.min(...costs) }));
    const leastRange = points.length > 3 ? LEAST_RANGE.ofMore : LEAST_RANGE.ofThree;
    if (points.length < 3 || greatest < points[0].cost * leastRange) return [];
    return fitExponential(points) ?? fitPower(points, warmUp, noiseOf(used)) ?? [];
  });
  const named = fits.filter(({ order }) => order !== null);
  if (new Set(named.map(({ order }) => order)).size > 1) return null;
  return named.at(0) ?? fits.at(0) ?? null;
}

/** So that it stays a number in JSON. */
const GREATEST_PROJECTION = 1e30;

/** The cost at a greater size. An order's own exponent is more exact than the measured one. */
export function project({ trend, order }: Fit, from: Point, size: number): number {
  const exact: Partial<Record<Order, number>> = { quadratic: 2, cubic: 3 };
  const factor =
    'base' in trend
      ? trend.base ** (size - from.size)
      : (size / from.size) ** ((order && exact[order]) ?? trend.exponent);
  return Math.min(from.cost * factor, GREATEST_PROJECTION);
}
