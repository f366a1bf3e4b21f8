// Chooses the sizes of a series: each costs about twice as much as the one before, whatever the order.
import type { Point, Series } from './series';

/** From one point's cost to the next. */
const STEP = { least: 1.5, most: 2.4, widest: 3 };
/** Until a cost can be measured. */
const STRIDE = 3;
/** No size is sought between two that are nearer than this. A cost that leaps there has no trend to follow. */
const NEAREST = { ratio: 1.15, fromSize: 100 };
const MOST_POINTS = 24;

export interface Reach {
  /** The cost at which it ends. */
  aim: number;
  cells: number;
  isLate: () => boolean;
}

function areNear(low: number, high: number): boolean {
  return high <= low || (low >= NEAREST.fromSize && high < low * NEAREST.ratio);
}

/** Null if there is none. */
function sizeBetween(series: Series, low: number, high: number): number | null {
  const middle = Math.sqrt(low * high);
  const isPowerOfTwo = series.inputs.family.lead?.powerOfTwo;
  const size = isPowerOfTwo ? 2 ** Math.round(Math.log2(middle)) : Math.round(middle);
  return size > low && size < high && !areNear(low, high) ? size : null;
}

function sizeAfter(series: Series, last: Point, aim: number): number {
  const { points, floor, inputs } = series;
  if (inputs.family.lead?.powerOfTwo) return 2 ** (Math.floor(Math.log2(last.asked)) + 1);
  const [before, cost] = [points.at(-2), series.costAt(last)];
  if (!before || cost < floor) return last.asked * STRIDE;
  const rise = cost / Math.max(series.costAt(before), floor / 4);
  const exponent = Math.max(1, Math.log(rise) / Math.log(last.asked / before.asked));
  const step = Math.min(STEP.most, Math.max(STEP.least, (aim * 1.15) / cost));
  return Math.max(last.asked + 1, Math.round(last.asked * step ** (1 / exponent)));
}

/** Adds larger inputs. Returns whether it ended because the family has none. */
export async function extend(series: Series, { aim, cells, isLate }: Reach): Promise<boolean> {
  const [leastCap, mostCap] = series.meter.scale.caps;
  for (let runs = 0; runs < MOST_POINTS && series.greatestCost < aim && !isLate(); runs++) {
    // How fast the cost rises just below the last size says how far the next may go.
    await fillGaps(series, isLate, Math.max(series.floor, series.greatestCost / 4));
    const { obstacle, points, greatestCost, floor } = series;
    const last = points[points.length - 1];
    const largest = series.inputs.largestWithin(cells);
    let size = Math.min(sizeAfter(series, last, aim), largest);
    if (areNear(last.asked, largest)) return true;
    let cap = greatestCost < floor ? leastCap : Math.min(mostCap, leastCap + 6 * greatestCost);
    if (obstacle && size >= obstacle.asked) {
      const mayPass = obstacle.result === 'over' && obstacle.cap < mostCap;
      const between = sizeBetween(series, last.asked, obstacle.asked);
      const isNear = greatestCost * STEP.widest > obstacle.cap;
      if (between === null && !mayPass) return obstacle.result !== 'over';
      if (between !== null && !(mayPass && isNear)) size = between;
      else [size, cap] = [isNear ? size : obstacle.asked, mostCap];
    }
    await series.measure(size, cap);
  }
  return false;
}

/** Adds inputs between those whose costs are far apart, down to a cost of about `floor`. */
export async function fillGaps(
  series: Series,
  isLate: () => boolean,
  floor = series.floor,
): Promise<void> {
  const tried = new Set<number>();
  while (tried.size < MOST_POINTS && !isLate()) {
    const { points } = series;
    const size = points
      .slice(1)
      .map((high, index) => {
        const low = points[index];
        const isWide =
          series.costAt(high) > Math.max(series.costAt(low), floor * 0.7) * STEP.widest;
        return isWide ? sizeBetween(series, low.asked, high.asked) : null;
      })
      .findLast((each) => each !== null && !tried.has(each));
    if (!size) return;
    tried.add(size);
    await series.measure(size, series.meter.scale.caps[1]);
  }
}
