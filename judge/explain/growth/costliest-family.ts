// Finds the family of inputs on which a program costs most. On a random one it often ends early.
import type { Inputs } from './family';
import type { Meter } from './meter';
import { type Result, Series } from './series';

const FIRST_SIZE = 32;
const STRIDE = 8;
/** Larger inputs are slow to make, and any order above linear shows by then. */
const MOST_CELLS = 50_000;
/** A later family must cost so many times as much to be taken, since the earlier ones are plainer. */
const MARGIN = 1.6;

export interface Costliest {
  series: Series;
  /** Enough to be worth measuring without a look at other groups. */
  isCostly: boolean;
  /** Another family of its group cost clearly less. */
  standsOut: boolean;
}

/** What the smallest input may cost. */
export function capOfStart({ gauge, limit, scale }: Meter): number {
  return gauge === 'time' ? Math.min(limit, scale.caps[1] / 2) : limit;
}

export function costsMore(one: Series, other: Series): boolean {
  return one.greatestCost > other.greatestCost * MARGIN + one.meter.scale.floor;
}

/** Tries all of a group at one size after another. If none can be measured at all, it says why. */
export async function costliestOf(
  group: Inputs[],
  meter: Meter,
  isLate: () => boolean,
): Promise<Costliest | Result> {
  const { telling, caps } = meter.scale;
  let first: Series | undefined;
  let failure: Result = 'invalid';
  for (const inputs of group) {
    const series = new Series(meter, inputs);
    const result = await series.measureStart(capOfStart(meter));
    if (result === 'over') return result;
    if (result === 'crashed') failure = result;
    if (result !== 'done') continue;
    first = series;
    break;
  }
  if (!first) return failure;

  const opening = first;
  const all = group.map((inputs) =>
    inputs === opening.inputs ? opening : new Series(meter, inputs, opening.startUp),
  );
  let best: Costliest = { series: opening, isCostly: false, standsOut: false };
  let [last, size] = [0, Math.max(FIRST_SIZE, opening.points[0].asked * 2)];
  while (last === 0 || !isLate()) {
    const largest = Math.min(...all.map(({ inputs }) => inputs.largestWithin(MOST_CELLS)));
    size = Math.min(size, largest);
    if (size <= last * 1.5) break;
    const measured: Series[] = [];
    for (const series of all) {
      const result = await series.measure(size, caps[0], series === opening ? 2 : 1);
      const standsOut = measured.length > 0;
      if (result === 'over') return { series, isCostly: true, standsOut };
      if (result !== 'done') continue;
      if (!standsOut || costsMore(series, best.series))
        best = { series, isCostly: series.greatestCost >= telling, standsOut };
      measured.push(series);
      if (isLate() || isRisingFast(best)) break;
    }
    if (best.isCostly || (measured.length === 0 && last > 0)) break;
    [last, size] = [size, size * STRIDE];
  }
  return best;
}

/** A family that rose faster still would have been costly at the size before. */
function isRisingFast({ series, isCostly }: Costliest): boolean {
  const before = series.points.at(-2);
  return (
    isCostly && before !== undefined && series.greatestCost > series.costAt(before) * STRIDE * 3
  );
}
